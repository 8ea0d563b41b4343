format: playmat-level
version: 1
game: will
kind: ladder
title:
  en: Little Mali
  th: น้องมะลิ
  vi: Bé Mali
emblem: rabbit
decks: [light, water]
opponent:
  name:
    en: Little Mali
    th: น้องมะลิ
    vi: Bé Mali
  portrait: fox
  player: beginner@45
say:
  en: Swap sides! Mali borrows the water deck from your lessons. Your Fairy Tales help each other, so play plenty.
  th: สลับฝั่งกัน! น้องมะลิยืมเด็คธาตุน้ำจากบทเรียนไปใช้ ส่วน Fairy Tale ของคุณช่วยเสริมกันเอง จึงควรลงไว้หลาย ๆ ใบ
  vi: Đổi bên nào! Mali mượn bộ hệ nước trong các bài học. Các Fairy Tale của bạn hỗ trợ nhau, nên hãy đưa ra sân thật nhiều.
first: p1
guided: true
hand: {resonator: 3}
lessons: [opening-hand, resonators, judgment]
par: 16
reward: {mat: sea}
lines:
  greeting:
    en: I like the ice dragon best. Is that how you pick a deck?
    th: หนูชอบมังกรน้ำแข็งที่สุดเลย เลือกเด็คแบบนี้ได้ใช่ไหม?
    vi: Em thích rồng băng nhất. Cứ thích là chọn, đúng không ạ?
  ahead:
    en: It's just like in the story!
    th: เหมือนในนิทานเลย!
    vi: Y như trong truyện luôn!
  behind:
    en: This is the scary part of the story.
    th: ถึงตอนน่ากลัวของนิทานแล้ว
    vi: Truyện tới đoạn đáng sợ rồi.
  won:
    en: Happily ever after! Shall we read it again?
    th: แฮปปี้เอนดิง! เล่นอีกรอบไหม?
    vi: Kết thúc có hậu! Mình chơi lại nha?
  lost:
    en: You're good! Fon taught me. Play her next!
    th: เก่งจัง! พี่ฝนเป็นคนสอนหนู ไปลองเล่นกับพี่ฝนสิ!
    vi: Giỏi ghê! Chị Fon dạy em đó. Đấu với chị ấy đi!
