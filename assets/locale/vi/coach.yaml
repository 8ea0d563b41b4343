hint: Gợi ý
thinking: Để mình xem…
why:
  short: Vì sao?
  title: Sao không được?
  pick: Hãy chạm vào quân mà bạn thắc mắc, hoặc kéo nó tới chỗ bạn muốn.
  you_can: Được chứ! {moves}
review:
  open: Phân tích ván đấu
  title: Những quyết định quan trọng nhất
  working: Đang phân tích các nước đi của bạn…
  nothing: Ván đấu kết thúc trước khi bạn kịp lựa chọn gì.
  slip: 'Lượt {turn}, nước sai: bạn đã chọn {move}'
  good: 'Lượt {turn}, nước hay: bạn đã chọn {move}'
  fatal: 'Lượt {turn}, nước dẫn đến thua: bạn đã chọn {move}'
  chance: Cơ hội thắng của bạn sau mỗi lượt, theo mình ước tính
  better: 'Chọn {move} thì tốt hơn.'
  better_no_block: Lẽ ra không nên chặn.
  better_no_attack: Lẽ ra không nên tấn công.
  also: 'Chọn thêm {move} thì tốt hơn.'
  sound: Với những gì bạn thấy lúc đó, mình không tìm ra nước nào tốt hơn hẳn.
  retry: Chơi lại từ đây
