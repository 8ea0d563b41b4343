format: playmat-level
version: 1
game: dice
kind: ladder
title:
  en: Hasty Minh
  th: มินห์ใจร้อน
  vi: Minh Nóng Vội
emblem: fire-dash
decks: [demo-beast, demo-torch]
opponent:
  name:
    en: Hasty Minh
    th: มินห์ใจร้อน
    vi: Minh Nóng Vội
  portrait: hero
  player: scripted:rush@47
say:
  en: >-
    Swap sides! Minh takes Human Torch and attacks whenever he can. Your Beast makes a fine blocker.
  th: สลับฝั่งกัน! มินห์ใช้ Human Torch และโจมตีทุกครั้งที่ทำได้ Beast ของคุณเป็นตัวบล็อกชั้นดี
  vi: Đổi bên nào! Minh cầm Human Torch và hễ có dịp là tấn công. Beast của bạn chặn rất tốt.
lessons: [fielding, attacking, blocking]
par: 16
reward: {dice: gold}
lines:
  greeting:
    en: My bus leaves in ten minutes. Plenty of time!
    th: อีกสิบนาทีรถเมล์มา เหลือเฟือ!
    vi: Mười phút nữa xe buýt chạy. Dư sức!
  ahead:
    en: Blocking is for people with time to spare.
    th: บล็อกน่ะ ไว้ให้คนว่าง ๆ เขาทำกัน
    vi: Chặn là việc của người rảnh rỗi.
  behind:
    en: Maybe I should have kept one at home…
    th: น่าจะเหลือไว้เฝ้าบ้านสักตัว…
    vi: Biết vậy chừa một đứa ở nhà…
  won:
    en: Done, with time for noodles. Block me next time!
    th: จบแล้ว ยังทันกินก๋วยเตี๋ยวด้วย คราวหน้าบล็อกบ้างนะ!
    vi: Xong, còn kịp ăn tô phở. Lần sau nhớ chặn nhé!
  lost:
    en: And I've missed my bus. Good game!
    th: แล้วก็ตกรถจนได้ เล่นดีมาก!
    vi: Thế là lỡ xe luôn. Ván hay đấy!
