zone:
  field: สนาม
  chase: Chase
  stones: Magic stones
  ruler_area: Ruler area
  standby: Standby
  deck: เด็ค
  stone_deck: Stones
  graveyard: Graveyard
  removed: Removed
chase:
  spell: เวท
  ability: ความสามารถ
  trigger: อัตโนมัติ
  judgment: Judgment
  effect: '{effect!c}'
  idle: ตอนนี้ไม่มีผลอะไร
  read: แตะเพื่ออ่านผล
  note: 'อยู่ใน Chase: {effect!c}'
cancelled: ถูกยกเลิก
astral: Astral
in_battle: Battle
will: '{will}'
no_will: ไม่มี will
your_coin: เหรียญของคุณ
coin_spent: '{name} ใช้เหรียญ will'
note:
  judgment: 'Judgment: ในเฟส Main ของคุณ ลาก ruler ที่ยังไม่ rest ไปที่สนามเพื่อพลิกการ์ด'
  now: ตอนนี้มีค่า {attack}/{defense}
  damage: ได้รับดาเมจ {count} ในเทิร์นนี้
  counters: มีเคาน์เตอร์ {counter} {count} อัน
  attached: ติดอยู่กับ {name}
  astral: 'Astral: ยังเรียก stone ได้ แต่ทำ Judgment ไม่ได้อีก'
  just_arrived: '[asleep] เพิ่งลงสนาม: เทิร์นนี้โจมตีหรือ rest เพื่อจ่ายคอสต์ไม่ได้'
  locked: '[lock] จะยัง rest อยู่ในเฟส Recovery'
  token: 'โทเคน: จะหายไปเมื่อออกจากสนาม'
  standby: 'คว่ำอยู่ใน standby: คู่แข่งมองไม่เห็น'
  borrowed: อยู่ในการควบคุมของคู่แข่งของเจ้าของ
items:
  gem: อัญมณี {will}
  crystal: คริสตัล {will}
