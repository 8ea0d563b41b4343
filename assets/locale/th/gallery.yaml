all: ทั้งหมด
search: ค้นหาชื่อเด็ค ทีม หรือการ์ด
nothing: ไม่พบเด็คหรือทีมที่ตรงกับคำค้น
take: เลือกใช้
by_hand: ต้องทำเองบางส่วน
hand: ทำเอง
imported: มีการ์ดนำเข้า
pace:
  none: ยังไม่มีการ์ดที่ต้องจ่ายราคา
  quick: การ์ดราคาถูก เริ่มได้เร็ว ราคาเฉลี่ย {cost}
  even: ไม่ถูกไม่แพง ราคาการ์ดเฉลี่ย {cost}
  slow: การ์ดราคาสูง เน้นเกมยาว ราคาเฉลี่ย {cost}
plan:
  dicemasters:
    demo-torch: ฮีโร่สายบุกสองตัว เหมาะเป็นทีมแรก
    demo-beast: ฮีโร่สายรับสองตัว เหมาะเป็นทีมแรก
    demo-storm: ฮีโร่ราคาถูกกับฮีโร่ที่อึด เหมาะเป็นทีมแรก
    globals-torch: ทีมสาธิตสายโจมตี พร้อม Global ให้ลอง
    globals-beast: ทีมสาธิตสายรับ พร้อม Global ให้ลอง
    casual-avengers: Avengers ที่อึดและชนะเมื่อสู้ซึ่งหน้า
    casual-mutants: X-Men ที่มีลูกเล่นทุกเทิร์น
    widow-rush: ตัวบุกราคาถูก ทำดาเมจตั้งแต่เทิร์นแรก ๆ
    sidekick-army: ยกทัพ Sidekick ยิ่งมีเยอะ Goblin ยิ่งแรง
    avengers-assemble: Nick Fury ส่ง Avengers ตัวแพงลงสนามฟรี
    villains: ลดพลังทุกตัวที่ไม่ใช่ Villain
    mutant-control: หมุน ทอยใหม่ และเพิ่มราคาให้อีกฝ่าย
    iron-wall: บล็อก เพิ่มพลังชีวิต และบีบให้โจมตีแบบเสียเปรียบ
    sorcery: สายแอ็กชัน พร้อมตัวละครที่เข้าคอมโบกัน
  forceofwill:
    light: Fairy Tale ที่เสริมพลังกันเอง และลุ้นทอย Force
    fire: ตัวบุกเร็วที่มี Limit และดาเมจโดยตรง
    water: แช่แข็งและเด้ง resonator ขึ้นมือ แล้วปิดเกมด้วยตัวบิน
    wind: ใช้ Elf เร่ง will แล้วเล่นเทิร์นละสองใบ
    darkness: กวาดสนามเปิดทางให้ Vampire และ Oni
    blades: นักสู้ดุดันที่มี First Strike และ Pierce พร้อมกับดัก
    tide: ซ่อนตัว ลอกเลียน และยึดการ์ดของอีกฝ่าย
