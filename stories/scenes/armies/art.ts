import { fill, line, oval, shape, type Pen } from '../../support/sketch.js'

/** The two keys. */
const [FIELD, TRIM] = ['#00ff00', '#ff00ff']
const [INK, STEEL, IRON, SHADE] = ['#2b1c1c', '#d5d9de', '#8b8f98', '#00000038']

/** An outline keeps the two keys apart: blended, they would cancel to grey. */
function stripe(pen: Pen, path: string, width: number): void {
  line(pen, path, INK, width + 4.5)
  line(pen, path, TRIM, width)
}

function drawLance(pen: Pen): void {
  line(pen, 'M72 250V24', INK, 8.5)
  line(pen, 'M72 250V24', '#b07c48', 3.6)
  shape(pen, 'M72 3L79 20L72 27L65 20Z', STEEL)
  shape(pen, 'M69 30Q52 24 38 31T6 34L22 48L8 66Q26 70 40 63T69 62Z', FIELD, () => {
    shape(pen, 'M70 26H52V66H70Z', TRIM)
    fill(pen, 'M26 20H42V80H28Z', SHADE)
  })
}

function drawBody(pen: Pen): void {
  shape(pen, 'M108 205H126V250H97Q96 240 108 236Z', IRON)
  shape(pen, 'M152 205H134V250H163Q164 240 152 236Z', IRON)
  line(pen, 'M104 152L92 174L76 170', INK, 18)
  line(pen, 'M104 152L92 174L76 170', IRON, 13)
  shape(pen, oval(73, 169, 9.5), STEEL)
  shape(pen, 'M104 136H156L163 220Q130 230 97 220Z', FIELD, () => {
    stripe(pen, 'M92 216Q130 228 168 216', 11)
    stripe(pen, 'M96 140Q130 166 164 140', 13)
    fill(pen, 'M140 154L134 232H170V154Z', SHADE)
  })
  shape(pen, 'M100 188H160V197H99Z', '#7a4a2c')
  shape(pen, 'M90 156Q88 136 110 137Q114 154 90 156Z', STEEL)
}

function drawHelmet(pen: Pen): void {
  shape(pen, 'M126 76Q112 40 146 34Q182 32 188 80Q178 74 174 64Q174 78 166 86Q158 58 136 76Z', FIELD, () =>
    fill(pen, 'M130 76Q146 40 176 58L196 90H130Z', SHADE),
  )
  shape(pen, 'M97 108Q97 70 130 70Q163 70 163 108V136Q130 152 97 136Z', STEEL, () => {
    fill(pen, 'M138 66Q156 100 146 150H170V66Z', '#30304833')
    line(pen, 'M108 85Q112 79 120 77', '#fff', 4)
  })
  shape(pen, 'M97 96Q130 86 163 96V107Q130 98 97 107Z', TRIM)
  shape(pen, 'M104 111Q128 107 154 111V120L133 123V137H123V123L104 120Z', INK)
  for (const x of [115, 141]) fill(pen, oval(x, 115.5, 3, 3.6), '#fff4dc')
}

function drawShield(pen: Pen): void {
  shape(pen, 'M138 150Q168 138 198 150Q202 204 168 228Q134 204 138 150Z', STEEL)
  shape(pen, 'M144 155Q168 146 192 155Q194 199 168 220Q142 199 144 155Z', FIELD, () => {
    stripe(pen, 'M140 196L168 172L196 196', 14)
    fill(pen, 'M184 140Q188 190 162 225H204V140Z', SHADE)
  })
}

/** A knight in two keys: pure green for the field of his arms, and magenta for their trim. */
export function drawKnight(pen: Pen): void {
  drawLance(pen)
  drawBody(pen)
  drawHelmet(pen)
  drawShield(pen)
}
