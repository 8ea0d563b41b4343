title: Vì sao lại như vậy?
numbers_of: '{name}: chỉ số từ đâu ra?'
life_of: Máu của {name} đã thay đổi ra sao
cause: Nguyên nhân
then: Vào lúc đó
now: Hiện tại
effects: Hiệu ứng khác
printed: '{stat!c} in sẵn'
stat: '{stat!c}'
unchanged: '{stat!c}, đúng như in'
as_printed: Lá bài này chưa bị thay đổi gì.
from_until: từ {source}, {duration}
counters: từ {count} counter {counter}
cost_change: Phí {amount}
by_rule: do giới hạn và cách làm tròn của luật
damage: Sát thương đã chịu
other_damage: Thay đổi khác về sát thương
at_start: Lúc bắt đầu
earlier: Trước đó
life: Máu hiện tại
fight:
  dies:
    dicemasters: KO
    forceofwill: Bị hạ
  maybe: '{word}?'
  life: Nếu đánh như vậy
  at_worst: Có thể còn
  lethal: KẾT LIỄU
  maybe_lethal: KẾT LIỄU?
aside: ({text})
rule: Luật
moves:
  field:
    used: Quân tấn công không bị chặn sẽ gây sát thương, rồi vào Used Pile.
    out_of_play: Quân tấn công không bị chặn sẽ gây sát thương, rồi rời sân. Đến Cleanup, nó vào Used Pile.
