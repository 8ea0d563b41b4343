title: Điểm mấu chốt
source: '{name} gây {amount} trong tổng số {total} sát thương lên {player}.'
turn: 'Lượt {turn} đau nhất, với {amount} sát thương.'
good: 'Ở lượt {turn}, bạn chọn {move} là rất hay.'
slip: Lượt {turn} từng có cơ hội. {better}
no_blows: Không có đòn nào nổi bật.
