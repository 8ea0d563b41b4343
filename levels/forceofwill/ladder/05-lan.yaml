format: playmat-level
version: 1
game: will
kind: ladder
title:
  en: Midnight Lan
  th: พี่ลานเที่ยงคืน
  vi: Lan Nửa Đêm
emblem: bat
decks: [water, darkness]
opponent:
  name:
    en: Midnight Lan
    th: พี่ลานเที่ยงคืน
    vi: Lan Nửa Đêm
  portrait: vampire
  player: scripted@12
say:
  en: >-
    Lan's vampire keeps coming back. Your mana counters can surprise her when your stones are
    rested.
  th: แวมไพร์ของพี่ลานกลับมาได้เรื่อย ๆ เคาน์เตอร์ mana ของคุณใช้สวนกลับแบบไม่ให้ตั้งตัวได้ แม้ stone จะ rest หมดแล้ว
  vi: >-
    Ma cà rồng của Lan cứ quay lại mãi. Counter mana có thể làm cô ấy bất ngờ khi stone của bạn đã
    rest hết.
lessons: [extra-will, remnant]
par: 20
reward: {mat: clouds}
lines:
  greeting:
    en: I only play after dark. Do come in.
    th: ฉันเล่นเฉพาะหลังตะวันตกดิน เชิญเลย
    vi: Mình chỉ chơi khi trời đã tối. Mời vào.
  ahead:
    en: You look a little pale.
    th: หน้าซีดไปหน่อยนะ
    vi: Trông bạn hơi xanh xao đấy.
  behind:
    en: Is that the dawn already?
    th: ฟ้าจะสางแล้วเหรอ?
    vi: Trời sắp sáng rồi sao?
  won:
    en: Nothing of mine stays buried. Sleep well.
    th: ลูกน้องของฉันไม่เคยนอนในหลุมนานหรอก ฝันดีนะ
    vi: Quân của mình chẳng nằm yên dưới mồ đâu. Ngủ ngon.
  lost:
    en: Back to my coffin. I shall return.
    th: กลับโลงก่อนละ แล้วฉันจะกลับมา
    vi: Về quan tài thôi. Mình sẽ trở lại.
