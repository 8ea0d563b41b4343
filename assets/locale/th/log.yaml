player: ผู้เล่น {number}
hidden: การ์ดหนึ่งใบ
turn_began: 'เทิร์น {count}: {player}'
moved: '{name} ย้ายจาก{origin}ไปยัง{zone}'
damaged: '{name} ได้รับดาเมจ {count}'
damaged_by: '{source} ทำดาเมจ {count} ใส่{name}'
no_block: '{player} ไม่บล็อก'
life_gained: '{name} ได้พลังชีวิต {count}'
life_lost: '{name} เสียพลังชีวิต {count}'
counters_added: '{name} ได้รับเคาน์เตอร์ {counter} {count} อัน'
counters_removed: '{name} เสียเคาน์เตอร์ {counter} {count} อัน'
control_changed: '{player} เข้าควบคุม {name}'
ability_used: ความสามารถของ {name} ทำงาน
effect_began: '{source} เปลี่ยนแปลง {name}'
edited:
  changed: ผู้สอนแก้ไข {name}
  rested: ผู้สอน rest {name}
  recovered: ผู้สอน recover {name}
  damage: ผู้สอนตั้งดาเมจของ {name} เป็น {count}
won: '{player} ชนะ: {reason}'
drawn: 'เกมเสมอ: {reason}'
reason:
  life: พลังชีวิตหมด
  deck: เด็คหมด
  concession: คู่แข่งยอมแพ้
  loop: เกิดลูปที่ไม่มีใครหยุดได้
  card: ตามเอฟเฟกต์ของการ์ด
line: '{text}'
rule_began: '{source} ({player}): {text}'
rule_ended: 'เอฟเฟกต์นี้ของ {source} ({player}) หมดผลแล้ว: {text}'
change: '{name}{change}'
ended:
  effect: เอฟเฟกต์ “{text}”
  loses: เสีย{what}
  can_again: '{action}ได้อีกครั้ง'
  can_no_longer: '{action}ไม่ได้อีกต่อไป'
  need_not: ไม่ต้อง{action}อีกต่อไป
damage_spared: '{source} ลดดาเมจต่อ {name} ลง {count}'
damage_withstood: '{name} ต้านดาเมจได้ {count}'
damage_added: '{source} เพิ่มดาเมจต่อ {name} อีก {count}'
stays: '{name} ยังอยู่ในสนาม'
from: จาก {source}
ending:
  decided: '{cause} {result}'
  wins: '{player}ชนะ'
  lost:
    life: '{player}ไม่เหลือพลังชีวิต'
    deck: '{player}ไม่เหลือการ์ดให้จั่ว'
    concession: '{player}ยอมแพ้'
    loop: '{player}หยุดลูปไม่ได้'
    card: '{player}แพ้ตามข้อความของการ์ด'
  drawn:
    life: ทั้งสองฝ่ายไม่เหลือพลังชีวิต เกมเสมอ
    deck: ทั้งสองฝ่ายแพ้พร้อมกัน เกมเสมอ
    concession: เลิกเล่นโดยให้เสมอกัน
    loop: ไม่มีใครหยุดลูปได้ เกมเสมอ
    card: การ์ดทำให้เกมเสมอ
many:
  dicemasters:
    log:
      destroyed: '{name} ถูก KO ไปที่ Prep Area'
      attacked: '{name} โจมตี'
  forceofwill:
    log:
      destroyed: '{name} ถูกทำลาย'
      rested: '{name} ถูก rest'
      recovered: '{name} ถูก recover'
put_under: '{name} ไปอยู่ใต้{zone}'
put_on_top: '{name} ไปอยู่บนสุดของ{zone}'
out_of_play: '{name} ไปที่ Out of Play'
and_others: '{name} และอีก {count}'
until:
  your_next_turn: จนถึงเทิร์นถัดไปของ{player}
  refielded: จนกว่า{player}จะส่งลูกเต๋าของการ์ดนั้นลงสนามอีก
  next_card: จนกว่า{player}จะเล่นการ์ดใบถัดไปในเทิร์นนี้
  next_gods_art: จนกว่า{player}จะใช้ God's Art ในเทิร์นนี้
