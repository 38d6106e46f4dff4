import { createRandom } from '../../../src/techniques/lib/random.js'
import { INK, oval, PAPER, puff, type Nib } from './nib.js'

const [RED, GOLD, WOOD, LEAF, PINE] = ['#ee6a55', '#ffd25e', '#c98f62', '#7cc47a', '#3f9f86']

function pine(nib: Nib): void {
  nib.shape('M-7 0 V-30 H7 V0 Z', INK)
  for (const tier of [0, 1, 2]) {
    nib.at(0, -24 - tier * 40, 1 - tier * 0.2, () => {
      nib.shape('M0 -85 Q18 -35 52 -4 Q36 6 22 -3 Q8 10 -4 -1 Q-18 9 -28 -3 Q-40 4 -52 -4 Q-18 -35 0 -85', PINE, 4.5)
      nib.line('M14 -28 l9 14 M2 -24 l4 12', 3)
    })
  }
}

function tree(nib: Nib): void {
  nib.shape('M-62 0 Q-22 -40 -30 -230 H34 Q22 -50 70 2 Q36 8 20 -4 Q0 16 -22 -2 Q-40 8 -62 0', WOOD)
  nib.line('M-12 -30 q8 -40 2 -70 M14 -24 q-6 -22 -3 -46 M-14 -150 v-40 M18 -160 v-34', 3.5)
  nib.shape(oval(6, -118, 9, 16), INK)
  nib.shape(puff(0, -320, 150, 125, 13), LEAF)
  for (let i = 1; i < 15; i++) {
    const reach = 34 * Math.sqrt(i)
    nib.at(reach * Math.cos(i * 2.4), -322 + 0.8 * reach * Math.sin(i * 2.4), 1, () => {
      if (i % 3) return nib.line('M-18 0 q8 14 18 2 q10 12 18 -3', 4)
      nib.shape(oval(0, 0, 13), RED, 4)
      nib.line('M0 -8 q0 -10 7 -14')
    })
  }
}

function cottage(nib: Nib): void {
  nib.shape('M44 -170 l4 -82 h32 l2 110 Z', WOOD)
  nib.shape('M40 -252 v-14 h48 v14 Z', PAPER)
  nib.line('M64 -280 c-24 -22 22 -30 8 -56 c-14 -22 -38 4 -14 6 c30 0 40 -24 34 -44')
  nib.shape('M-98 0 L-90 -130 H90 L100 0 Q0 12 -98 0', '#fff0d2')
  nib.shape('M-132 -104 Q-70 -160 -14 -250 Q50 -170 132 -108 Q0 -88 -132 -104', RED)
  for (let row = 0; row < 4; row++) {
    nib.line(`M${-84 + row * 18} ${-122 - row * 25} ${'q12 18 26 0 '.repeat(6 - Math.ceil(row * 1.5))}`, 3.5)
  }
  nib.shape('M-62 4 V-48 a27 30 0 0 1 54 0 V6 Z', '#4f9fd0')
  nib.line('M-44 -70 V0 M-27 -70 V-44 M-20 -30 h1', 3.5)
  nib.shape(oval(48, -54, 23), GOLD)
  nib.line('M48 -77 v46 M25 -54 h46 M58 -12 h22 M70 -20 h18 M-88 -20 h14', 4)
}

function toadstool(nib: Nib): void {
  nib.shape('M-13 0 Q-8 -20 -9 -44 H10 Q10 -20 16 0 Q0 7 -13 0', PAPER)
  nib.shape('M-46 -38 C-42 -98 42 -98 46 -38 Q0 -26 -46 -38', RED)
  nib.shape(`${oval(-20, -54, 8)} ${oval(6, -68, 6)} ${oval(24, -49, 7)}`, PAPER, 3)
}

function flower(nib: Nib): void {
  nib.line('M0 0 q-6 -26 2 -56', 5)
  nib.shape('M-1 -8 q4 -24 28 -22 q-4 22 -28 22', LEAF, 3.5)
  nib.shape(puff(2, -66, 16, 16, 6), '#ffc2d1', 4)
  nib.shape(oval(2, -66, 7), GOLD, 3.5)
}

/** A rabbit who holds up a lantern. */
function rabbit(nib: Nib): void {
  nib.shape(puff(-54, -40, 13, 13, 6), PAPER)
  nib.shape('M-26 -30 v18 q-18 16 4 16 h16 v-34 M8 -30 v34 h24 q16 -8 -4 -17 v-18', PAPER)
  nib.shape('M18 -98 L82 -128 q20 2 8 18 L28 -70', PAPER)
  nib.shape('M-24 -116 Q-46 -70 -50 -28 Q0 -10 48 -28 Q40 -76 24 -116 Z', GOLD)
  nib.line('M10 -96 q6 36 6 72 M-20 -86 q-12 26 2 32 q14 0 12 -22')
  nib.shape('M-22 -116 q-36 -14 -72 8 l16 8 l-8 16 q30 -26 62 -18 q26 10 52 -2 l-2 -16 Z', INK)
  nib.shape('M-32 -180 C-84 -250 -50 -300 -8 -190 M2 -192 C-4 -300 54 -280 28 -184', PAPER)
  nib.line('M-26 -198 q-12 -24 -20 -40 M16 -202 q4 -24 4 -44', 7)
  nib.shape(oval(0, -154, 52, 43), PAPER)
  nib.shape(`${oval(-4, -160, 4.5, 8)} ${oval(31, -163, 4.5, 8)} ${oval(18, -147, 4, 2.5)}`, INK, 2)
  nib.line('M8 -135 q9 -7 18 -1 M-30 -140 l4 -8 M-21 -138 l4 -8', 3.5)
  nib.line('M78 -84 L112 -214 q12 -16 30 -4 v18', 7)
  nib.shape('M124 -186 h36 l6 44 h-48 Z', GOLD)
  nib.shape('M120 -186 l22 -16 l22 16 Z M142 -175 q14 22 0 24 q-14 -2 0 -24', INK, 3)
  nib.line('M178 -190 l20 -12 M182 -166 h26 M178 -140 l20 12 M142 -128 v20')
}

/** A cottage in the hills, and a rabbit on the path to it. */
export function drawMeadow(nib: Nib): void {
  const plant = (draw: (nib: Nib) => void, ...places: [x: number, y: number, scale: number][]): void =>
    places.forEach((place) => nib.at(...place, () => draw(nib)))

  nib.shape('M-20 -20 H1620 V1020 H-20 Z', '#b5e5ee', 0)
  for (let ray = 0; ray < 14; ray++) {
    const [x, y, reach] = [Math.cos(ray * 0.449), Math.sin(ray * 0.449), ray % 2 ? 92 : 108]
    nib.line(`M${600 + 70 * x} ${140 + 70 * y} L${600 + reach * x} ${140 + reach * y}`, 5.5)
  }
  nib.shape(oval(600, 140, 54), GOLD)
  nib.line('M570 134 q9 10 18 0 M612 134 q9 10 18 0 M586 158 q14 14 28 0')
  for (const [x, y] of [
    [330, 110],
    [880, 130],
    [1260, 190],
    [40, 210],
  ])
    nib.shape(puff(x, y, 84, 24, 8), PAPER, 4.5)
  nib.shape('M480 540 L720 290 L820 390 L1010 230 L1190 410 L1320 320 L1640 560 Z', '#b4b0e6', 4.5)
  nib.shape('M1010 230 l72 72 l-38 -8 l-20 30 l-26 -28 l-34 18 l-22 -26 Z', PAPER, 4)
  nib.line('M736 330 l-14 26 M752 346 l-18 34 M768 362 l-20 38 M1100 346 l-16 30 M1118 362 l-20 38', 3)
  nib.shape('M-20 480 Q300 400 700 500 Q1100 400 1620 500 V1020 H-20 Z', '#93d0a0')
  plant(
    pine,
    [1090, 500, 0.75],
    [1180, 520, 0.95],
    [1290, 510, 0.8],
    [1400, 540, 1],
    [1520, 520, 0.8],
    [560, 510, 0.6],
    [90, 520, 0.9],
  )
  nib.shape('M-20 660 Q400 620 640 560 Q860 510 1100 580 Q1400 660 1620 620 V1020 H-20 Z', '#c4e58c')
  nib.shape(
    'M770 590 C600 670 800 700 620 780 Q440 860 430 1020 H860 C740 900 900 830 860 740 C830 670 750 660 835 590 Z',
    '#f8e2b0',
    4.5,
  )
  nib.line('M700 930 h34 M560 960 h26 M790 760 h24 M750 680 h18 M750 850 h22 M640 980 h18')
  nib.line('M940 590 Q1100 590 1270 640 M940 612 Q1100 612 1270 662')
  for (let post = 0; post < 7; post++) {
    nib.at(985 + post * 44, 628 + post * post * 1.3, 1, () => nib.shape('M-9 0 v-52 l9 -13 l9 13 v52 Z', PAPER, 4))
  }
  plant(cottage, [840, 596, 1])
  nib.shape(puff(706, 578, 36, 18, 7), LEAF, 4.5)
  plant(tree, [350, 720, 1.05])

  const random = createRandom(4)
  for (let tuft = 0; tuft < 46; tuft++) {
    const [x, y] = [(tuft * 347) % 1600, 730 + random() * 250]
    if (x < 470 || x > 900) nib.at(x, y, 1, () => nib.line('M-8 0 l-7 -15 M0 0 v-22 M8 0 l8 -15', 4))
  }
  plant(toadstool, [1010, 850, 1.25], [1090, 880, 0.8], [250, 770, 0.7], [1470, 860, 1])
  plant(
    flower,
    [300, 930, 1.1],
    [380, 880, 0.9],
    [930, 970, 1],
    [1200, 960, 1.1],
    [1290, 890, 0.9],
    [110, 900, 1],
    [940, 740, 0.7],
  )
  plant(rabbit, [630, 900, 1.1])
}
