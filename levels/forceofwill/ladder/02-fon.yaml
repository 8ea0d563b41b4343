format: playmat-level
version: 1
game: will
kind: ladder
title:
  en: Cool Fon
  th: ฝนใจเย็น
  vi: Fon Điềm Tĩnh
emblem: heavy-rain
decks: [wind, water]
opponent:
  name:
    en: Cool Fon
    th: ฝนใจเย็น
    vi: Fon Điềm Tĩnh
  portrait: pilot
  player: scripted:wall@15
say:
  en: >-
    Fon freezes your best card and waits for her Dragon. With wind, try to play two cards every
    turn.
  th: ฝนจะแช่แข็งการ์ดที่ดีที่สุดของคุณแล้วรอ Dragon ส่วนเด็คธาตุลมของคุณควรเล่นให้ได้สองใบทุกเทิร์น
  vi: Fon đóng băng lá mạnh nhất của bạn rồi chờ Dragon. Với bộ hệ gió, hãy cố chơi hai lá mỗi lượt.
lessons: [picking-fights, chase, torrent]
par: 16
reward: {sleeves: rabbit}
lines:
  greeting:
    en: No hurry. Rain wears down stone.
    th: ไม่ต้องรีบ น้ำหยดลงหินทุกวันหินยังกร่อน
    vi: Không vội. Nước chảy đá mòn mà.
  ahead:
    en: Feeling the chill yet?
    th: เริ่มหนาวหรือยัง?
    vi: Thấy lạnh chưa?
  behind:
    en: The ice is thinner than I thought.
    th: น้ำแข็งบางกว่าที่คิดแฮะ
    vi: Băng mỏng hơn mình tưởng.
  won:
    en: The long game is mine. Strike earlier.
    th: เกมยาวน่ะทางฉันเลย คราวหน้าบุกให้เร็วกว่านี้นะ
    vi: Đánh lâu là mình thắng. Hãy ra tay sớm hơn.
  lost:
    en: You blew my clouds away. Well played.
    th: พัดเมฆของฉันหายหมดเลย เล่นดีมาก
    vi: Bạn thổi tan mây của mình rồi. Hay lắm.
