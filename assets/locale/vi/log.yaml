player: Người chơi {number}
hidden: một lá bài
turn_began: 'Lượt {count}: {player}.'
moved: '{name!c} chuyển từ {origin} sang {zone}.'
damaged: '{name} chịu {count} sát thương.'
damaged_by: '{source} gây {count} sát thương cho {name}.'
no_block: '{player} không chặn.'
life_gained: '{name} hồi {count} máu.'
life_lost: '{name} mất {count} máu.'
counters_added: '{name} nhận {count} counter {counter}.'
counters_removed: '{name} mất {count} counter {counter}.'
control_changed: '{player} chiếm quyền điều khiển {name}.'
ability_used: Kỹ năng của {name} có hiệu lực.
effect_began: '{source!c} làm thay đổi {name}.'
edited:
  changed: Người dạy thay đổi {name}.
  rested: Người dạy rest {name}.
  recovered: Người dạy recover {name}.
  damage: Người dạy đặt sát thương trên {name} thành {count}.
won: '{player} thắng: {reason}.'
drawn: 'Ván đấu hòa: {reason}.'
reason:
  life: đã hết máu
  deck: đã hết bài để rút
  concession: đối thủ đã đầu hàng
  loop: không ai dừng được vòng lặp
  card: theo hiệu ứng của một lá bài
line: '{text}'
rule_began: '{source!c} ({player}): {text}'
rule_ended: 'Hiệu ứng này của {source} ({player}) đã hết: {text}'
change: '{name!c} {change}.'
ended:
  effect: hiệu ứng “{text}”
  loses: mất {what}
  can_again: lại có thể {action}
  can_no_longer: không còn có thể {action}
  need_not: không còn phải {action}
damage_spared: '{source!c} giảm {count} sát thương cho {name}.'
damage_withstood: '{name!c} đỡ được {count} sát thương.'
damage_added: '{source!c} tăng thêm {count} sát thương lên {name}.'
stays: '{name!c} vẫn ở lại sân.'
from: từ {source}
ending:
  decided: '{cause!c} {result!c}'
  wins: '{player} thắng.'
  lost:
    life: '{player} đã hết máu.'
    deck: '{player} không còn bài để rút.'
    concession: '{player} đầu hàng.'
    loop: '{player} không dừng được vòng lặp.'
    card: '{player} thua theo hiệu ứng của một lá bài.'
  drawn:
    life: Cả hai người chơi đều hết máu. Ván đấu hòa.
    deck: Cả hai người chơi thua cùng lúc. Ván đấu hòa.
    concession: Ván đấu dừng lại với kết quả hòa.
    loop: Không ai dừng được vòng lặp. Ván đấu hòa.
    card: Một lá bài khiến ván đấu hòa.
many:
  dicemasters:
    log:
      destroyed: '{name} bị KO, vào Prep Area.'
      attacked: '{name} tấn công.'
  forceofwill:
    log:
      destroyed: '{name} bị phá hủy.'
      rested: '{name} bị rest.'
      recovered: '{name} được recover.'
put_under: '{name!c} xuống đáy {zone}.'
put_on_top: '{name!c} lên đầu {zone}.'
out_of_play: '{name!c} vào Out of Play.'
and_others: '{name} và {count} quân khác'
until:
  your_next_turn: cho đến lượt sau của {player}
  refielded: cho đến khi {player} lại cho xúc xắc của lá đó ra sân
  next_card: cho đến khi {player} chơi lá tiếp theo trong lượt này
  next_gods_art: cho đến khi {player} dùng God's Art trong lượt này
