format: playmat-level
version: 1
game: will
kind: ladder
title:
  en: Sly Quyen
  th: เควียนเจ้าเล่ห์
  vi: Quyên Ranh Mãnh
emblem: duality-mask
decks: [blades, tide]
opponent:
  name:
    en: Sly Quyen
    th: เควียนเจ้าเล่ห์
    vi: Quyên Ranh Mãnh
  portrait: rogue
  player: scripted:combo@45
say:
  en: Quyen likes your resonators so much that she takes them. Keep something in reserve.
  th: เควียนชอบ resonator ของคุณมากจนขอยึดไปเลย เก็บอะไรไว้สำรองบ้าง
  vi: Quyên thích resonator của bạn đến mức lấy luôn. Hãy giữ lại chút gì phòng thân.
lessons: [additions, other-prices, growing]
par: 16
reward: {mat: ruins}
lines:
  greeting:
    en: What lovely cards. May I borrow a few?
    th: การ์ดสวยจัง ขอยืมสักสองสามใบได้ไหม?
    vi: Bài đẹp ghê. Cho mình mượn vài lá nhé?
  ahead:
    en: What's yours is mine.
    th: ของคุณก็เหมือนของฉันนั่นแหละ
    vi: Của bạn cũng là của mình.
  behind:
    en: That wasn't in my plan. Or was it?
    th: อันนี้ไม่อยู่ในแผน หรือว่าอยู่นะ?
    vi: Mình không tính tới nước này. Hay là có nhỉ?
  won:
    en: Thanks for the loan. Same time tomorrow?
    th: ขอบใจที่ให้ยืมนะ พรุ่งนี้เจอกันอีกไหม?
    vi: Cảm ơn đã cho mượn. Mai lại thế nhé?
  lost:
    en: Caught! Fine, you can have them back.
    th: โดนจับได้ซะแล้ว! คืนให้ก็ได้
    vi: Bị bắt bài rồi! Thôi, trả bạn đó.
