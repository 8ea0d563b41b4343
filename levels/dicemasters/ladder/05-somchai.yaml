format: playmat-level
version: 1
game: dice
kind: ladder
title:
  en: Coach Somchai
  th: โค้ชสมชาย
  vi: Thầy Somchai
emblem: rally-the-troops
decks: [avengers-assemble, sidekick-army]
opponent:
  name:
    en: Coach Somchai
    th: โค้ชสมชาย
    vi: Thầy Somchai
  portrait: viking
  player: scripted@7
say:
  en: >-
    Tournament rules: 20 life, and spent dice wait Out of Play until the turn ends. Somchai wins
    with sheer numbers.
  th: กติกาทัวร์นาเมนต์ พลังชีวิต 20 และลูกเต๋าที่ใช้แล้วจะรอใน Out of Play จนจบเทิร์น สมชายชนะด้วยจำนวน
  vi: >-
    Luật giải đấu: 20 máu, và xúc xắc đã dùng nằm ở Out of Play đến hết lượt. Thầy Somchai thắng nhờ
    số đông.
lessons: [out-of-play]
par: 24
reward: {mat: temple}
lines:
  greeting:
    en: No stars on my team. Everybody plays!
    th: ทีมผมไม่มีดารา ทุกคนได้ลงสนาม!
    vi: Đội của thầy không có ngôi sao. Ai cũng được ra sân!
  ahead:
    en: That's teamwork! Keep it up, lads!
    th: นี่แหละทีมเวิร์ก! ลุยต่อเลยพวกเรา!
    vi: Đồng đội là phải thế! Tiến lên các em!
  behind:
    en: Time out! Huddle up!
    th: ขอเวลานอก! รวมพล!
    vi: Hội ý! Tập trung lại nào!
  won:
    en: Good effort. Thin out my Sidekicks sooner.
    th: สู้ได้ดี คราวหน้ารีบเก็บ Sidekick ของผมนะ
    vi: Khá lắm. Lần sau hãy tỉa Sidekick của thầy sớm hơn.
  lost:
    en: There's a place on my team for you.
    th: มาอยู่ทีมผมไหม มีที่ว่างให้เสมอ
    vi: Đội của thầy luôn có chỗ cho em.
