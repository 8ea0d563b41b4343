all: Tất cả
search: Tìm theo tên bộ hoặc tên lá
nothing: Không bộ nào có tên hoặc lá đó.
take: Chơi bộ này
by_hand: Có phần thủ công
hand: thủ công
imported: Có lá nhập vào
pace:
  none: Chưa có lá nào để tính giá.
  quick: Lá rẻ, vào trận nhanh. Giá trung bình là {cost}.
  even: Không rẻ cũng không đắt. Giá trung bình là {cost}.
  slow: Lá đắt, hợp với ván dài. Giá trung bình là {cost}.
plan:
  dicemasters:
    demo-torch: Hai anh hùng ưa tấn công. Hợp với người mới.
    demo-beast: Hai anh hùng giỏi phòng thủ. Hợp với người mới.
    demo-storm: Một anh hùng giá rẻ, một anh hùng lì đòn. Hợp với người mới.
    globals-torch: Đội mẫu tấn công, có thêm Global để thử.
    globals-beast: Đội mẫu phòng thủ, có thêm Global để thử.
    casual-avengers: Các Avengers lì đòn, thắng khi đánh trực diện.
    casual-mutants: Các X-Men lượt nào cũng có chiêu.
    widow-rush: Quân rẻ, gây sát thương ngay từ những lượt đầu.
    sidekick-army: Tăng sức cho cả bầy Sidekick. Càng đông, Goblin càng mạnh.
    avengers-assemble: Nick Fury đưa các Avengers đắt giá ra sân miễn phí.
    villains: Làm yếu mọi nhân vật, trừ Villain.
    mutant-control: Xoay, đổ lại và bắt đối thủ trả thêm.
    iron-wall: Chặn, hồi máu và ép đối thủ tấn công dại dột.
    sorcery: Action, và những nhân vật mạnh lên nhờ chúng.
  forceofwill:
    light: Các Fairy Tale hỗ trợ nhau, thêm may rủi khi đổ Force.
    fire: Quân tấn công nhanh có Limit, và sát thương trực tiếp.
    water: Đóng băng, trả resonator về tay, rồi thắng bằng quân bay.
    wind: Elf tạo thêm will để chơi hai lá mỗi lượt.
    darkness: Dọn sạch sân cho Vampire và Oni.
    blades: Chiến binh có First Strike và Pierce, cùng nhiều bẫy.
    tide: Ẩn mình, sao chép và chiếm quân của đối thủ.
