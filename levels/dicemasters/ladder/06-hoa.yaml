format: playmat-level
version: 1
game: dice
kind: ladder
title:
  en: Auntie Hoa
  th: ป้าฮวา
  vi: Cô Hoa
emblem: lotus-flower
decks: [avengers-assemble, mutant-control]
opponent:
  name:
    en: Auntie Hoa
    th: ป้าฮวา
    vi: Cô Hoa
  portrait: witch
  player: expert:combo
say:
  en: "Auntie Hoa has a trick for everything. Field Nick Fury early, and win before she is ready."
  th: ป้าฮวามีลูกเล่นรับทุกอย่าง รีบส่ง Nick Fury ลงสนาม แล้วชนะให้ได้ก่อนป้าจะพร้อม
  vi: "Cô Hoa có chiêu cho mọi tình huống. Hãy sớm đưa Nick Fury ra sân và thắng trước khi cô kịp sẵn sàng."
lessons: [globals]
par: 24
reward: {dice: rose}
lines:
  greeting:
    en: Sit down, dear. Have some tea while I reroll your plans.
    th: นั่งก่อนสิลูก จิบชาไป เดี๋ยวป้าจับแผนหนูมาทอยใหม่ให้เอง
    vi: Ngồi đi con. Uống trà đi, xúc xắc của con cứ để cô đổ lại giùm.
  ahead:
    en: Oh dear, did you need that die?
    th: ตายจริง ลูกเต๋าลูกนั้นจะใช้เหรอจ๊ะ?
    vi: Ôi chao, con cần viên đó hả?
  behind:
    en: So rough with an old lady!
    th: ใจร้ายกับคนแก่จังเลย!
    vi: Mạnh tay với bà già quá vậy!
  won:
    en: You gave me time, dear. Never give me time.
    th: ให้เวลาป้าเยอะไปนะลูก อย่าให้เวลาป้าเชียว
    vi: Ai bảo con để cô thong thả. Lần sau nhanh tay lên nhé.
  lost:
    en: Too quick for me. Go and wake the owner.
    th: เร็วจนป้าตามไม่ทัน ไปปลุกเจ้าของร้านได้เลย
    vi: Nhanh quá, cô theo không kịp. Đi gọi chủ tiệm đi con.
