zone:
  field: Sân
  chase: Chase
  stones: Magic stones
  ruler_area: Ruler area
  standby: Standby
  deck: Bộ bài
  stone_deck: Stones
  graveyard: Graveyard
  removed: Removed
chase:
  spell: Phép
  ability: Kỹ năng
  trigger: Tự động
  judgment: Judgment
  effect: '{effect!c}'
  idle: Hiện tại nó không có tác dụng.
  read: Chạm để đọc hiệu ứng
  note: 'Trong Chase: {effect!c}'
cancelled: Bị vô hiệu hóa
astral: Astral
in_battle: Battle
will: '{will}'
no_will: Hết will
your_coin: đồng xu của bạn
coin_spent: '{name} dùng đồng xu will.'
note:
  judgment: 'Judgment: Trong giai đoạn Main, kéo ruler chưa rest của bạn vào sân để lật nó.'
  now: Hiện là {attack}/{defense}.
  damage: Đã chịu {count} sát thương trong lượt này.
  counters: Có {count} counter {counter}.
  attached: Đang gắn vào {name}.
  astral: 'Astral: vẫn gọi được stone, nhưng không còn Judgment.'
  just_arrived: '[asleep] Vừa vào sân: lượt này không thể tấn công hay rest để trả phí.'
  locked: '[lock] Lá này vẫn rest trong giai đoạn Recovery.'
  token: 'Token: biến mất khi rời sân.'
  standby: 'Úp trong standby: đối thủ không thấy được.'
  borrowed: Đang do đối thủ của chủ sở hữu điều khiển.
items:
  gem: Ngọc {will}
  crystal: Pha lê {will}
