title: จุดตัดสินเกม
source: '{player} โดนดาเมจทั้งหมด {total} โดยมาจาก {name} ถึง {amount}'
turn: เทิร์นที่ {turn} หนักที่สุด ได้รับดาเมจ {amount}
good: 'เทิร์นที่ {turn} คุณทำได้ดีที่เลือก {move}'
slip: เทิร์นที่ {turn} ยังมีโอกาส {better}
no_blows: ไม่มีการโจมตีครั้งไหนเด่นเป็นพิเศษ
