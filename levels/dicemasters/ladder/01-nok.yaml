format: playmat-level
version: 1
game: dice
kind: ladder
title:
  en: Little Nok
  th: น้องนก
  vi: Bé Nok
emblem: sparrow
decks: [demo-torch, demo-beast]
opponent:
  name:
    en: Little Nok
    th: น้องนก
    vi: Bé Nok
  portrait: cat
  player: beginner@30
say:
  en: >-
    Nok learned the game last week and loves Beast. You play the demo team, with Human Torch and
    Spider-Man.
  th: น้องนกเพิ่งหัดเล่นเมื่อสัปดาห์ก่อนและชอบ Beast มาก คุณใช้ทีมสาธิตที่มี Human Torch กับ Spider-Man
  vi: Nok mới học chơi tuần trước và rất mê Beast. Bạn dùng đội mẫu với Human Torch và Spider-Man.
first: p1
guided: true
lessons: [energy, where-dice-go]
par: 14
reward: {mat: forest}
lines:
  greeting:
    en: It's only my second week. Let's learn together!
    th: หนูเพิ่งเล่นมาอาทิตย์กว่า ๆ เอง มาหัดด้วยกันนะ!
    vi: Em mới chơi được hơn một tuần thôi. Mình cùng học nhé!
  ahead:
    en: Wait, am I winning? Go, Beast!
    th: เอ๊ะ หนูนำอยู่เหรอ? สู้เขา Beast!
    vi: Ơ, em đang dẫn à? Cố lên Beast!
  behind:
    en: Ow! How did you do that?
    th: โอ๊ย! ทำได้ยังไงน่ะ?
    vi: Ui da! Sao đánh hay vậy?
  won:
    en: I won! Again? I lost my first five.
    th: หนูชนะแล้ว! เล่นอีกไหม? ตอนแรกหนูแพ้ตั้งห้าเกมแน่ะ
    vi: Em thắng rồi! Chơi nữa nha? Hồi đầu em thua liền năm ván đó.
  lost:
    en: That was fun! Try Minh next. He's really fast.
    th: สนุกจัง! ต่อไปลองเล่นกับพี่มินห์สิ เร็วมากเลยนะ
    vi: Vui quá! Giờ thử đấu anh Minh đi. Ảnh nhanh lắm.
