respond: Bạn có đáp trả không?
no_response: Không đáp trả
look_at_hand: Xem bài trên tay
pick_up: Lại đến bạn. Hãy mở bài khi người kia đã nhìn đi chỗ khác.
pay_for_me: Trả tự động
warning:
  lethal: 'Làm vậy bạn có thể thua ngay lượt này. Chọn “{move}” thì vẫn còn cách thoát.'
  unanswered: Nếu không đáp trả, bạn sẽ thua ngay lượt này.
  nothing_picked: Bạn chưa chọn gì cho {name}, nên hiệu ứng của nó sẽ bị bỏ phí.
  picks_left: '{name} cho bạn chọn thêm {count}.'
  strength_unused: '{name} chỉ mạnh lên trong lượt này mà vẫn chưa tấn công.'
  discard: Bạn sẽ phải bỏ bớt bài, trong khi vẫn còn chơi được {name}.
