paragraphs: "{first}\n\n{second}"
only: Đây là nước duy nhất của bạn.
wins: Lần nào mình chơi thử, nước này cũng thắng ngay trong lượt.
equal: 'Khó nói nước nào hơn: chọn {move} cũng tốt.'
equal_first: 'Khó nói nước nào hơn: bắt đầu bằng {move} cũng được.'
choose: Chọn {name}
answer: Trả lời “{answer}” cho {name}
ability: kỹ năng của {name}
doubt: Kết quả còn tùy vào lần đổ xúc xắc, một lá chưa lộ hoặc lựa chọn của đối thủ.
arrives: '{name} vào sân với {stats}.'
score: Bạn còn {life} máu, đối thủ còn {other}.
next: 'Tiếp theo: {moves}'
spared: Nước này ngăn được điều đó.
text: '{name} ghi: {text}'
stats: '{name} có {stats}.'
force: Bạn có {attack} công, còn đối thủ có {life} máu.
incoming: 'Đối thủ đang tấn công với tổng {attack} công, mà bạn còn {life} máu.'
own: '{names} của bạn'
opposing: '{names} của đối thủ'
if:
  move: Nếu không ai đáp trả, {changes}.
  move_unblocked: Nếu không bị chặn, {changes}.
  block: Chặn như vậy thì {changes}.
  no_block: Hãy chặn, nếu không thì {changes}.
  idle: Nếu bạn không làm gì thêm, {changes}.
  idle_unblocked: Nếu bạn không làm gì thêm và không ai chặn, {changes}.
change:
  life:
    kept: bạn vẫn còn {life} máu
    own: máu của bạn từ {before} thành {after}
    opposing: máu của đối thủ từ {before} thành {after}
  lethal:
    own: bạn mất {amount} máu khi chỉ còn {life}, và thua
    opposing: đối thủ mất {amount} máu khi chỉ còn {life}, và bạn thắng
  loses:
    own: bạn thua ván này
    opposing: bạn thắng ván này
  draw: bạn rút {count} lá
  taken: '{pieces} đổi bên'
  enters: '{pieces} vào sân với {stats}'
  stats: '{pieces} từ {before} thành {after}'
  moved: '{pieces} vào {zone}'
  damaged: '{pieces} chịu {amount} sát thương'
  counters: '{pieces} có thêm {amount} counter'
  rested: '{pieces} bị rest'
  recovered: '{pieces} được recover'
dicemasters:
  stats: '{attack}A/{defense}D'
  destroyed: '{pieces} bị KO'
  reroll: Đổ lại {dice}
  roll:
    energy: Lần đổ này cho bạn {energy} năng lượng.
    field: Bạn có {energy} năng lượng, và cho {names} ra sân tốn {cost}.
    field_short: Cho {names} ra sân tốn {cost}, mà bạn chỉ có {energy} năng lượng.
    buy: '{energy} năng lượng của bạn đủ mua {name}, giá {cost}.'
    then_buy: Còn lại {energy}, đủ mua {name}, giá {cost}.
    still_buy: Những viên giữ lại vẫn đủ mua {name}, giá {cost}.
    actions: Bạn đã đổ ra mặt action của {names}.
    for_character: 'Đổ lại {names} thì có {percent}% cơ hội ra ít nhất một mặt nhân vật.'
    for_action: 'Đổ lại {names} thì có {percent}% cơ hội ra ít nhất một mặt action.'
    for_either: 'Đổ lại {names} thì có {percent}% cơ hội ra ít nhất một mặt nhân vật hoặc action.'
    for_energy: '{name} có năng lượng ở {count} trong 6 mặt.'
    need_type: Bạn cần {symbols} để mua {name}. Đổ lại thì có {percent}% cơ hội mua được.
    need_more: '{name} giá {cost}, mà bạn có {energy} năng lượng. Đổ lại thì có {percent}% cơ hội mua được.'
    need_more_after: '{name} giá {cost}, mà cho quân ra sân xong bạn còn {energy} năng lượng. Đổ lại thì có {percent}% cơ hội mua được.'
  price: '{name} tốn {cost} trong {energy} năng lượng của bạn.'
  dearest: Với giá {cost} trong {energy} năng lượng, {name} là xúc xắc đắt nhất bạn mua được.
  levels: Các mặt nhân vật của nó có chỉ số từ {low} đến {high}.
  in_bag:
    zero: Túi của bạn đã hết, nên nó vào túi trước lần rút tới.
    other: Nó vào túi sau khi bạn rút hết {count} viên còn trong đó.
  fielding: Ra sân tốn {cost} trong {energy} năng lượng của bạn.
  free: Ra sân miễn phí.
  unused: Action không dùng sẽ mất khi hết lượt.
  unfielded: Nhân vật không ra sân sẽ vào Used Pile.
  left_out: '{names} vào Used Pile, chờ lần rút sau.'
  ready: Bạn có {count} nhân vật trên sân, tổng cộng {attack} công.
  spent: Bạn đã hết năng lượng.
  too_little: Bạn có {energy} năng lượng, mà xúc xắc rẻ nhất giá {cost}.
  nothing_buyable: '{energy} năng lượng còn lại không mua được xúc xắc nào.'
  keeps_energy: Bạn giữ {energy} năng lượng, dùng trả cho Global được đến lượt sau của mình.
  no_blockers: Đối thủ không có nhân vật nào để chặn.
  outnumbered: Đối thủ có {count} nhân vật. Dù họ chặn những quân mạnh nhất, số còn lại vẫn có {attack} công, mà họ còn {life} máu.
  sturdy: Công cao nhất của đối thủ là {attack}, thấp hơn thủ của {names} bên bạn.
  may_be_blocked: Đối thủ có {count} nhân vật để chặn. Xúc xắc bị KO sẽ được đổ ở lượt sau của chủ nó.
  stay_home: '{names} của bạn ở lại để chặn.'
  threat: Đối thủ có {count} nhân vật với tổng {attack} công, còn bạn có {life} máu.
  outmatched: '{name} của đối thủ có {attack} công, đủ KO {names} của bạn.'
  attackers_leave: Quân tấn công không bị chặn sẽ vào Used Pile, nên không ở lại chặn được.
  comes_back: Xúc xắc bị KO sẽ được đổ ở lượt sau của bạn.
forceofwill:
  stats: '{attack}/{defense}'
  destroyed: '{pieces} bị phá hủy'
  first: Người đi trước được gọi stone trước, nhưng không rút bài ở lượt đó.
  slow: '{names} tốn ít nhất {cost}, mà mỗi lượt bạn chỉ gọi được một stone.'
  kept: Các lá bạn giữ có phí {costs}.
  hand: Bài của bạn có phí {costs}.
  redraw: Bạn rút {count} lá mới.
  one_stone: Mỗi lượt bạn gọi một stone, và mỗi stone tạo 1 will.
  stone: Bạn sẽ có {count} stone, và lượt nào mỗi stone cũng tạo will.
  stone_for: '{name} trên tay bạn có phí {cost}.'
  judgment: Ruler của bạn lật mặt và vào sân, thay cho việc gọi stone.
  price: '{name} tốn {cost} trong {will} will của bạn.'
  its_price: Lá này tốn {cost} trong {will} will của bạn.
  swift: '{name} có Swiftness, nên không phải chờ một lượt mới được tấn công.'
  standby: Chơi {name} từ tay tốn {cost}. Từ standby thì miễn phí, khi đủ điều kiện.
  discard: '{name} tốn {cost}, mà bạn có {count} stone.'
  no_blockers: Trên sân đối thủ không quân nào chặn được {name}.
  survives: '{name} vẫn sống nếu bị {names} chặn.'
  beats: Nếu {names} chặn, quân chặn sẽ bị phá hủy.
  risks: 'Rủi ro: nếu {names} chặn, {name} sẽ bị phá hủy.'
  block_loses: Nếu bạn chặn bằng {names}, quân chặn sẽ bị phá hủy.
  keeps: Bạn giữ lại {will} will và {count} lá trên tay.
  holds: Bạn giữ lại {will} will, nên chơi được {names} trong lượt đối thủ.
  empty_hand: Bạn đã hết bài trên tay.
  spent: Bạn đã hết will.
  too_little: Bạn có {will} will, mà lá rẻ nhất tốn {cost}.
  guards: Bạn giữ {count} chiến binh chưa rest để chặn.
  no_foes: Đối thủ không có chiến binh nào trên sân.
  threat: Đối thủ có {count} chiến binh với tổng {attack} ATK, còn bạn có {life} máu.
