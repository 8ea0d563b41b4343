title: ทำไมถึงเป็นแบบนี้?
numbers_of: '{name}: ที่มาของตัวเลข'
life_of: ที่มาของพลังชีวิตของ{name}
cause: ต้นเหตุ
then: ในตอนนั้น
now: ในตอนนี้
effects: เอฟเฟกต์อื่น ๆ
printed: '{stat}ที่พิมพ์ไว้'
stat: '{stat}'
unchanged: '{stat}ตามที่พิมพ์ไว้'
as_printed: การ์ดใบนี้ไม่มีอะไรเปลี่ยน
from_until: จาก {source} {duration}
counters: จากเคาน์เตอร์ {counter} {count} อัน
cost_change: คอสต์ {amount}
by_rule: ตามขีดจำกัดและการปัดเศษในกติกา
damage: ดาเมจที่ได้รับ
other_damage: ดาเมจที่เปลี่ยนด้วยเหตุอื่น
at_start: ตอนเริ่มเกม
earlier: ก่อนหน้านี้
life: พลังชีวิตตอนนี้
fight:
  dies:
    dicemasters: KO
    forceofwill: ถูกทำลาย
  maybe: '{word}?'
  life: ถ้าสู้ตามนี้
  at_worst: อาจเหลือ
  lethal: ถึงตาย
  maybe_lethal: อาจถึงตาย
aside: ({text})
rule: กติกา
moves:
  field:
    used: ตัวโจมตีที่ไม่ถูกบล็อกจะทำดาเมจ แล้วไปที่ Used Pile
    out_of_play: ตัวโจมตีที่ไม่ถูกบล็อกจะทำดาเมจ แล้วออกจากสนาม และไปที่ Used Pile ตอน Cleanup
