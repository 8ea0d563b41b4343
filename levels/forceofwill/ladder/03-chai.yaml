format: playmat-level
version: 1
game: will
kind: ladder
title:
  en: Uncle Chai
  th: ลุงชัย
  vi: Chú Chai
emblem: tiger-head
decks: [darkness, blades]
opponent:
  name:
    en: Uncle Chai
    th: ลุงชัย
    vi: Chú Chai
  portrait: viking
  player: scripted:rush@38
say:
  en: >-
    Uncle Chai has gone beyond the starters: Pierce, First Strike and traps. Beware of anything face
    down.
  th: ลุงชัยไปไกลกว่าเด็คเริ่มต้นแล้ว มีทั้ง Pierce, First Strike และกับดัก ระวังการ์ดที่คว่ำอยู่
  vi: "Chú Chai đã vượt xa các bộ nhập môn: Pierce, First Strike và bẫy. Hãy coi chừng mọi lá úp."
lessons: [standby, battle-tricks, reckless]
par: 16
reward: {sleeves: tiger}
lines:
  greeting:
    en: A tiger doesn't wait to be asked. Ready?
    th: เสือไม่รอให้ใครเชิญหรอก พร้อมไหม?
    vi: Hổ vồ thì không đợi mời. Sẵn sàng chưa?
  ahead:
    en: Ha! Right through your guard!
    th: ฮ่า! ทะลุการป้องกันไปเลย!
    vi: Ha! Xuyên thủng hàng thủ luôn!
  behind:
    en: This cub has teeth!
    th: ลูกเสือตัวนี้มีเขี้ยวนี่!
    vi: Hổ con này có nanh đấy!
  won:
    en: Mind the face-down cards, youngster.
    th: ระวังการ์ดที่คว่ำไว้ด้วยนะหลาน
    vi: Coi chừng mấy lá úp nhé, cháu.
  lost:
    en: Tamed! Wear my stripes with pride.
    th: ลุงยอมแล้ว! เอาซองลายเสือของลุงไปใช้เลย
    vi: Chú chịu thua! Tặng cháu bộ bọc bài vằn hổ.
