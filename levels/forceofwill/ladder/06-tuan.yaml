format: playmat-level
version: 1
game: will
kind: ladder
title:
  en: Fiery Tuan
  th: ต่วนไฟแรง
  vi: Tuấn Máu Lửa
emblem: fireball
decks: [light, fire]
opponent:
  name:
    en: Fiery Tuan
    th: ต่วนไฟแรง
    vi: Tuấn Máu Lửa
  portrait: oni
  player: scripted:rush@12
say:
  en: Tuan attacks with everything. His resonators are rested afterwards, and yours can hit back.
  th: ต่วนโจมตีด้วยทุกอย่างที่มี หลังจากนั้น resonator ของเขาจะ rest และคุณตีกลับได้
  vi: Tuấn có gì là đem ra tấn công hết. Sau đó resonator của cậu ấy bị rest, và bạn có thể đánh lại.
lessons: [swiftness, gods-art]
par: 20
reward: {mat: volcano}
lines:
  greeting:
    en: I have one plan, and it's on fire!
    th: ผมมีแผนเดียว คือเผาให้เรียบ!
    vi: 'Mình chỉ có một kế: đốt sạch!'
  ahead:
    en: Hotter! Hotter!
    th: ร้อนอีก! ร้อนอีก!
    vi: Nóng nữa lên! Nóng nữa!
  behind:
    en: Who left my side wide open? Oh. Me.
    th: ใครปล่อยบ้านโล่งเนี่ย? อ้อ ผมเอง
    vi: Ai để sân nhà trống trơn vậy? À, mình.
  won:
    en: Toasted! Hit my cards while they're rested.
    th: เกรียมเลย! คราวหน้าตีตอนการ์ดผม rest อยู่สิ
    vi: Cháy khét! Lần sau hãy đánh lúc bài mình đang rest.
  lost:
    en: Burned out. Only the owner is left!
    th: ไฟมอดแล้ว เหลือแค่เจ้าของร้านคนเดียว!
    vi: Hết lửa rồi. Chỉ còn chủ tiệm thôi!
