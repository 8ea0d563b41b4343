format: playmat-level
version: 1
game: dice
kind: ladder
title:
  en: The Owner
  th: เจ้าของร้าน
  vi: Chủ Tiệm
emblem: old-king
decks: [mutant-control, villains]
opponent:
  name:
    en: The Owner
    th: เจ้าของร้าน
    vi: Chủ Tiệm
  portrait: wizard
  player: expert
say:
  en: >-
    The owner puts down the price gun and picks up the villains. Expect every move to be thought
    through.
  th: เจ้าของร้านวางงานแล้วหยิบทีมวายร้ายขึ้นมา คนนี้คิดรอบคอบทุกจังหวะ
  vi: Chủ tiệm gác việc lại và cầm đội phản diện lên. Nước nào cũng sẽ được tính kỹ.
par: 24
reward: {dice: obsidian}
lines:
  greeting:
    en: I've watched you beat my regulars. My turn.
    th: เห็นชนะขาประจำของร้านมาหมดแล้ว ถึงตาผมบ้าง
    vi: Tôi thấy bạn hạ hết khách quen rồi. Giờ đến tôi.
  ahead:
    en: I saw that three turns ago.
    th: ตานี้ผมเห็นตั้งแต่สามเทิร์นก่อนแล้ว
    vi: Nước này tôi thấy từ ba lượt trước.
  behind:
    en: Now this is a game. Lock the door!
    th: แบบนี้สิถึงจะสนุก ปิดร้านเลย!
    vi: Thế mới là một ván đấu. Đóng cửa tiệm thôi!
  won:
    en: Close. The table is yours whenever you like.
    th: เกือบแล้ว โต๊ะนี้รอคุณเสมอ
    vi: Suýt nữa thôi. Bàn này lúc nào cũng chờ bạn.
  lost:
    en: Champion of the store. Take my own dice.
    th: แชมป์ประจำร้าน! เอาลูกเต๋าของผมไปเลย
    vi: Nhà vô địch của tiệm! Cầm lấy bộ xúc xắc của tôi.
