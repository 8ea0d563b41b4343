format: playmat-level
version: 1
game: dice
kind: ladder
title:
  en: Patient Linh
  th: ลินห์ใจเย็น
  vi: Linh Kiên Nhẫn
emblem: turtle
decks: [casual-avengers, casual-mutants]
opponent:
  name:
    en: Patient Linh
    th: ลินห์ใจเย็น
    vi: Linh Kiên Nhẫn
  portrait: ninja
  player: scripted:wall@4
say:
  en: Bigger teams and 15 life. Linh builds a wall and waits, so find a way through it.
  th: ทีมใหญ่ขึ้นและพลังชีวิต 15 ลินห์จะตั้งกำแพงแล้วรอ หาทางเจาะให้ได้
  vi: Đội lớn hơn và 15 máu. Linh dựng tường rồi chờ, nên hãy tìm cách xuyên qua.
lessons: [empty-bag]
par: 24
reward: {dice: mint}
lines:
  greeting:
    en: Take your time. My wall isn't going anywhere.
    th: ตามสบายเลย กำแพงของฉันไม่หนีไปไหน
    vi: Cứ thong thả. Tường của mình không chạy đi đâu cả.
  ahead:
    en: Brick by brick.
    th: ค่อย ๆ ก่อไปทีละก้อน
    vi: Từng viên gạch một.
  behind:
    en: Hm. There's a crack in it.
    th: หืม มีรอยร้าวซะแล้ว
    vi: Hừm. Tường có vết nứt rồi.
  won:
    en: You hurried. Build up first, then come all at once.
    th: รีบไปหน่อยนะ สะสมกำลังก่อน แล้วค่อยบุกทีเดียว
    vi: Bạn vội quá. Gom đủ quân rồi hãy đánh một thể.
  lost:
    en: You found the gap. I'll mend it by next week.
    th: หาช่องเจอจนได้ อาทิตย์หน้าจะอุดให้เรียบร้อย
    vi: Bạn tìm ra kẽ hở rồi. Tuần sau mình sẽ vá lại.
