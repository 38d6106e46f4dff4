import { fill, line, oval, shape, type Pen } from '../../support/sketch.js'

const [INK, SKIN, HAIR, LEATHER, CREAM, GOLD] = ['#2b1c1c', '#ffd2a8', '#8a4526', '#7a4a2c', '#fff4dc', '#f7bd3c']
/** Black over the key leaves it pure: only its brightness changes. */
const SHADE = '#00000038'

function limb(pen: Pen, path: string, color: string, width: number): void {
  line(pen, path, INK, width + 5.2)
  line(pen, path, color, width)
}

/** A tunic in shades of pure green. Its star and stripes have no outline, so their edges blend with the key. */
export function drawShirt(pen: Pen): void {
  const key = pen.createLinearGradient(100, 110, 160, 210)
  key.addColorStop(0.2, '#00ff00')
  key.addColorStop(1, '#00c800')
  const outline = 'M112 108Q90 108 74 138L93 152L102 141L95 196Q128 206 161 196L154 141L163 152L182 138Q166 108 144 108'
  shape(pen, `${outline}Q128 124 112 108Z`, key, () => {
    line(pen, 'M74 131L99 148M182 131L157 148M90 188Q128 199 166 188', CREAM, 3.2)
    fill(pen, 'M128 131l4.2 9.5l10.3 1l-7.8 7l2.3 10l-9 -5.3l-9 5.3l2.3 -10l-7.8 -7l10.3 -1Z', CREAM)
    fill(pen, 'M155 124Q143 160 149 206H190V140L164 146Z', SHADE)
    fill(pen, 'M103 124L92 152H100L103 170Q108 146 103 124ZM113 174l-5 28h7ZM136 174l1 30h6Z', SHADE)
    fill(pen, oval(130, 112, 27, 16), SHADE)
  })
}

function drawHead(pen: Pen): void {
  shape(pen, 'M86 60Q74 96 88 110L97 104L104 111H152L159 104L168 110Q182 96 170 60Z', '#6b331e')
  for (const x of [88, 168]) shape(pen, oval(x, 84, 7, 8), SKIN)
  shape(pen, 'M89 56V86Q92 114 128 114Q164 114 167 86V56Z', SKIN, () => {
    fill(pen, 'M80 50H176V116H150Q166 96 158 76Q128 66 80 84Z', '#e8926a55')
    for (const x of [102, 154]) fill(pen, oval(x, 97, 7, 4.2), '#ff8a7a88')
  })
  for (const x of [111, 145]) {
    fill(pen, oval(x, 86, 5, 7), INK)
    fill(pen, oval(x - 1.5, 83, 1.9), '#fff')
  }
  shape(pen, 'M121 98H135Q134 106 128 106Q122 106 121 98Z', '#c8483c')
  shape(
    pen,
    'M86 54Q82 74 90 84Q100 76 104 66Q110 74 121 75L122 66Q134 75 150 73L149 65Q158 72 166 84Q174 72 170 54Z',
    HAIR,
  )
}

/** Moss green, which must be left alone. */
function drawHat(pen: Pen): void {
  shape(pen, 'M88 56Q96 16 140 12Q160 24 170 56Z', '#6a9a48', () =>
    fill(pen, 'M140 8Q152 34 148 60H180V8Z', '#1c302038'),
  )
  shape(pen, 'M104 48Q70 42 60 10Q98 12 104 48Z', CREAM, () => line(pen, 'M104 48Q88 28 68 17', '#d8b98c', 1.6))
  shape(pen, 'M76 60Q82 42 100 42Q140 42 186 58Q170 66 128 59Q96 56 76 60Z', '#4f7d3c')
}

function drawStaff(pen: Pen): void {
  limb(pen, 'M203 244L199 104Q198 88 206 76', '#b07c48', 4.5)
  shape(pen, 'M205 77Q200 54 220 44Q228 66 205 77Z', '#8fbf4f')
  shape(pen, 'M201 94Q210 76 232 82Q222 102 201 94Z', '#5f9a4a')
  shape(pen, 'M199 112Q182 110 181 93Q198 94 199 112Z', '#8fbf4f')
}

/** A ranger whose shirt is the key. The hat and the leaves are natural greens. */
export function drawRanger(pen: Pen): void {
  shape(pen, 'M103 190H153L151 224H133L128 206L123 224H105Z', '#4a4560')
  shape(pen, 'M105 220H124V246H93Q91 235 105 232Z', LEATHER)
  shape(pen, 'M151 220H132V246H163Q165 235 151 232Z', LEATHER)
  for (const x of [102, 130]) shape(pen, `M${x} 214h24v10h-24Z`, '#a56b3e')
  drawStaff(pen)
  limb(pen, 'M86 140L76 160L96 172', SKIN, 11)
  limb(pen, 'M170 140L180 158L196 150', SKIN, 11)
  shape(pen, oval(200, 148, 8.5), SKIN)
  fill(pen, oval(128, 112, 15, 8), SKIN)
  drawShirt(pen)
  shape(pen, 'M98 166Q128 172 158 166L159 176Q128 182 97 176Z', LEATHER)
  shape(pen, 'M120 166h16v16h-16Z', GOLD, () => fill(pen, 'M125 171h6v6h-6Z', LEATHER))
  shape(pen, oval(97, 172, 8), SKIN)
  drawHead(pen)
  drawHat(pen)
}
