format: playmat-level
version: 1
game: dice
kind: ladder
title:
  en: Ploy
  th: พลอย
  vi: Ploy
emblem: cut-diamond
decks: [globals-torch, globals-beast]
opponent:
  name:
    en: Ploy
    th: พลอย
    vi: Ploy
  portrait: elf
  player: scripted@10
say:
  en: Ploy puts two Globals on the table. Look at her Reserve Pool before you attack.
  th: พลอยวาง Global สองอย่างไว้บนโต๊ะ ดู Reserve Pool ของเธอก่อนโจมตี
  vi: Ploy đặt hai Global lên bàn. Hãy nhìn Reserve Pool của cô ấy trước khi tấn công.
lessons: [actions, globals]
par: 14
reward: {mat: crystal}
lines:
  greeting:
    en: I always keep one energy back. Guess why.
    th: ฉันเก็บพลังงานไว้หนึ่งเสมอ ทายสิว่าทำไม
    vi: Mình luôn chừa lại một năng lượng. Đoán xem vì sao.
  ahead:
    en: The Globals are yours to use too, you know.
    th: Global น่ะ คุณก็ใช้ได้เหมือนกันนะ
    vi: Global thì bạn cũng dùng được mà.
  behind:
    en: So you did read the cards.
    th: อ่านการ์ดมาดีนี่นา
    vi: Ra là bạn có đọc kỹ các lá bài.
  won:
    en: Small edges add up. Shall we go again?
    th: ได้เปรียบทีละนิดก็ชนะได้ อีกเกมไหม?
    vi: Tích tiểu thành đại thôi. Ván nữa chứ?
  lost:
    en: Neatly done. Linh will make you wait for it.
    th: สวยมาก แต่เจอลินห์ต้องใจเย็นหน่อยนะ
    vi: Gọn gàng lắm. Gặp Linh thì phải kiên nhẫn đấy.
