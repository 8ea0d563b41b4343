paragraphs: "{first}\n\n{second}"
only: ตอนนี้ทำได้เพียงอย่างเดียว
wins: ทุกครั้งที่เราลองเล่นดู ทางนี้ชนะได้ในเทิร์นนี้
equal: 'สูสีกันมาก จะเลือก {move} ก็ดีพอกัน'
equal_first: 'สูสีกันมาก จะเริ่มด้วย {move} ก็ดีพอกัน'
choose: เลือก {name}
answer: ตอบ “{answer}” กับ {name}
ability: ความสามารถของ {name}
doubt: ผลจะเป็นอย่างไรขึ้นอยู่กับการทอย การ์ดที่มองไม่เห็น หรือการเลือกของคู่แข่ง
arrives: '{name} จะลงสนามด้วยค่าพลัง {stats}'
score: คุณมีพลังชีวิต {life} คู่แข่งมี {other}
next: 'ต่อไป: {moves}'
spared: ทางนี้กันเอฟเฟกต์นั้นไว้ได้
text: 'ข้อความของ {name}: {text}'
stats: '{name} มีค่า {stats}'
force: คุณมีพลังโจมตี {attack} และคู่แข่งมีพลังชีวิต {life}
incoming: พลังโจมตี {attack} กำลังเข้ามา และคุณมีพลังชีวิต {life}
own: '{names} ของคุณ'
opposing: '{names} ของคู่แข่ง'
if:
  move: ถ้าไม่มีใครตอบโต้ {changes}
  move_unblocked: ถ้าไม่มีการบล็อก {changes}
  block: ถ้าบล็อกตามนี้ {changes}
  no_block: ควรบล็อก ไม่อย่างนั้น{changes}
  idle: ถ้าคุณไม่ทำอะไรเพิ่ม {changes}
  idle_unblocked: ถ้าคุณไม่ทำอะไรเพิ่มและไม่มีการบล็อก {changes}
change:
  life:
    kept: คุณจะยังมีพลังชีวิต {life} เท่าเดิม
    own: พลังชีวิตของคุณจะเปลี่ยนจาก {before} เป็น {after}
    opposing: พลังชีวิตของคู่แข่งจะเปลี่ยนจาก {before} เป็น {after}
  lethal:
    own: คุณจะแพ้เพราะโดนดาเมจ {amount} ขณะมีพลังชีวิต {life}
    opposing: คุณจะชนะเพราะคู่แข่งโดนดาเมจ {amount} ขณะมีพลังชีวิต {life}
  loses:
    own: คุณจะแพ้
    opposing: คุณจะชนะ
  draw: คุณได้จั่ว {count} ใบ
  taken: '{pieces}ย้ายฝั่ง'
  enters: '{pieces}จะลงสนามด้วยค่าพลัง {stats}'
  stats: '{pieces}เปลี่ยนจาก {before} เป็น {after}'
  moved: '{pieces}ไปที่{zone}'
  damaged: '{pieces}รับดาเมจ {amount}'
  counters: '{pieces}ได้เคาน์เตอร์เพิ่ม {amount}'
  rested: '{pieces}ถูก rest'
  recovered: '{pieces}จะ recover'
dicemasters:
  stats: '{attack}A/{defense}D'
  destroyed: '{pieces}ถูก KO'
  reroll: ทอย {dice} ใหม่
  roll:
    energy: ผลทอยนี้ให้พลังงาน {energy}
    field: คุณมีพลังงาน {energy} และค่าลงสนามของ {names} คือ {cost}
    field_short: ค่าลงสนามของ {names} คือ {cost} แต่คุณมีพลังงานแค่ {energy}
    buy: พลังงาน {energy} ของคุณซื้อ {name} ราคา {cost} ได้
    then_buy: ที่เหลือ {energy} ซื้อ {name} ราคา {cost} ได้
    still_buy: ลูกที่เก็บไว้ยังซื้อ {name} ราคา {cost} ได้
    actions: คุณทอยได้หน้าแอ็กชันของ {names}
    for_character: 'ทอย {names} ใหม่ มีโอกาส {percent}% ที่จะออกหน้าตัวละครอย่างน้อยหนึ่งลูก'
    for_action: 'ทอย {names} ใหม่ มีโอกาส {percent}% ที่จะออกหน้าแอ็กชันอย่างน้อยหนึ่งลูก'
    for_either: 'ทอย {names} ใหม่ มีโอกาส {percent}% ที่จะออกหน้าตัวละครหรือแอ็กชันอย่างน้อยหนึ่งลูก'
    for_energy: '{name} มีหน้าพลังงาน {count} จาก 6 หน้า'
    need_type: คุณต้องมี {symbols} จึงจะซื้อ {name} ได้ ทอยใหม่แล้วมีโอกาสซื้อได้ {percent}%
    need_more: '{name} ราคา {cost} แต่คุณมีพลังงาน {energy} ทอยใหม่แล้วมีโอกาสซื้อได้ {percent}%'
    need_more_after: '{name} ราคา {cost} แต่ส่งตัวละครลงสนามแล้วจะเหลือพลังงาน {energy} ทอยใหม่แล้วมีโอกาสซื้อได้ {percent}%'
  price: '{name} ราคา {cost} และคุณมีพลังงาน {energy}'
  dearest: คุณมีพลังงาน {energy} และ {name} ราคา {cost} เป็นลูกเต๋าที่แพงที่สุดที่ซื้อได้
  levels: หน้าตัวละครมีตั้งแต่ {low} ถึง {high}
  in_bag:
    zero: ถุงของคุณว่าง ลูกเต๋านี้จึงลงถุงก่อนการจั่วครั้งหน้า
    other: ลูกเต๋านี้จะลงถุงหลังคุณจั่ว {count} ลูกที่เหลือในถุงหมดแล้ว
  fielding: ค่าลงสนามคือ {cost} และคุณมีพลังงาน {energy}
  free: ลงสนามได้ฟรี
  unused: แอ็กชันที่ไม่ได้ใช้จะเสียไปเมื่อจบเทิร์น
  unfielded: ตัวละครที่ไม่ได้ลงสนามจะไปที่ Used Pile
  left_out: '{names} จะไปที่ Used Pile เพื่อรอจั่วใหม่'
  ready: คุณมีตัวละคร {count} ตัวในสนาม พลังโจมตีรวม {attack}
  spent: คุณไม่เหลือพลังงานแล้ว
  too_little: คุณมีพลังงาน {energy} แต่ลูกเต๋าที่ถูกที่สุดราคา {cost}
  nothing_buyable: พลังงาน {energy} ที่เหลือซื้อลูกเต๋าลูกไหนไม่ได้เลย
  keeps_energy: คุณเหลือพลังงาน {energy} ซึ่งใช้จ่าย Global ได้จนถึงเทิร์นหน้าของคุณ
  no_blockers: คู่แข่งไม่มีตัวละครไว้บล็อก
  outnumbered: คู่แข่งมีตัวละคร {count} ตัว แม้จะบล็อกตัวที่แรงที่สุดของคุณ ที่เหลือก็ยังมีพลังโจมตี {attack} ส่วนคู่แข่งมีพลังชีวิต {life}
  sturdy: พลังโจมตีสูงสุดของคู่แข่งคือ {attack} น้อยกว่าพลังป้องกันของ {names} ของคุณ
  may_be_blocked: คู่แข่งมีตัวละคร {count} ตัวไว้บล็อก ลูกเต๋าที่ถูก KO จะกลับมาให้ทอยในเทิร์นหน้าของเจ้าของ
  stay_home: '{names} ของคุณอยู่รอบล็อก'
  threat: คู่แข่งมีตัวละคร {count} ตัว พลังโจมตีรวม {attack} และคุณมีพลังชีวิต {life}
  outmatched: '{name} ของคู่แข่งมีพลังโจมตี {attack} พอจะ KO {names} ของคุณ'
  attackers_leave: ตัวโจมตีที่ไม่ถูกบล็อกจะไปที่ Used Pile จึงไม่ได้อยู่บล็อก
  comes_back: ลูกเต๋าที่ถูก KO จะกลับมาให้ทอยในเทิร์นหน้าของคุณ
forceofwill:
  stats: '{attack}/{defense}'
  destroyed: '{pieces}ถูกทำลาย'
  first: ผู้เริ่มก่อนได้เรียก stone ก่อน แต่ไม่ได้จั่วในเทิร์นนั้น
  slow: '{names} มีคอสต์อย่างน้อย {cost} แต่คุณเรียก stone ได้เทิร์นละใบเดียว'
  kept: การ์ดที่เก็บไว้มีคอสต์ {costs}
  hand: การ์ดของคุณมีคอสต์ {costs}
  redraw: คุณได้จั่วใหม่ {count} ใบ
  one_stone: คุณเรียก stone ได้เทิร์นละใบ แต่ละใบให้ 1 will
  stone: คุณจะมี stone {count} ใบ แต่ละใบให้ will ทุกเทิร์น
  stone_for: '{name} ในมือมีคอสต์ {cost}'
  judgment: ruler ของคุณจะพลิกด้านและลงสนาม แทนการเรียก stone
  price: '{name} ใช้ {cost} จาก {will} will ที่คุณมี'
  its_price: ใช้ {cost} จาก {will} will ที่คุณมี
  swift: '{name} มี Swiftness จึงโจมตีได้โดยไม่ต้องรอเทิร์นหน้า'
  standby: เล่น {name} จากมือต้องจ่าย {cost} แต่จาก standby เล่นได้ฟรีเมื่อเข้าเงื่อนไข
  discard: '{name} มีคอสต์ {cost} และคุณมี stone {count} ใบ'
  no_blockers: ในสนามของคู่แข่งไม่มีตัวไหนบล็อก {name} ได้
  survives: '{name} รอดแม้ถูก {names} บล็อก'
  beats: ถ้า {names} บล็อก ตัวที่บล็อกจะถูกทำลาย
  risks: 'ความเสี่ยง: ถ้า {names} บล็อก {name} จะถูกทำลาย'
  block_loses: ถ้าคุณบล็อกด้วย {names} ตัวที่บล็อกจะถูกทำลาย
  keeps: คุณยังเหลือ {will} will และการ์ดในมือ {count} ใบ
  holds: คุณเหลือ {will} will จึงเล่น {names} ในเทิร์นของคู่แข่งได้
  empty_hand: คุณไม่มีการ์ดในมือ
  spent: คุณไม่เหลือ will แล้ว
  too_little: คุณมี {will} will แต่การ์ดที่ถูกที่สุดมีคอสต์ {cost}
  guards: คุณมีนักสู้ที่ยังตั้งอยู่ {count} ตัวไว้บล็อก
  no_foes: คู่แข่งไม่มีนักสู้ในสนาม
  threat: คู่แข่งมีนักสู้ {count} ตัว ATK รวม {attack} และคุณมีพลังชีวิต {life}
