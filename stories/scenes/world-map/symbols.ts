import { fill, FONT, inked, paints, stroke, type Pen } from './pen.js'

/** Draws a map symbol that stands on the origin. */
export type MapSymbol = (pen: Pen) => void

export const mountain =
  (height: number): MapSymbol =>
  (pen) => {
    const at = (x: number, y: number): string => `${x * height},${-y * height}`
    const slopes = `M${at(-0.72, 0)} ${at(-0.36, 0.46)} ${at(0, 1)} ${at(0.32, 0.54)} ${at(0.72, 0)}`
    fill(pen, `${slopes} Q${at(0, -0.16)} ${at(-0.72, 0)}`, paints.rock)
    fill(pen, `M${at(0, 1)} ${at(-0.02, 0.45)} ${at(0.16, 0.26)} ${at(0.08, -0.08)} ${at(0.72, 0)}`, paints.shade)
    const snow = `M${at(0, 1)} ${at(-0.3, 0.55)} ${at(-0.1, 0.62)} ${at(0, 0.48)} ${at(0.12, 0.62)} ${at(0.3, 0.56)}`
    fill(pen, snow, paints.paper)
    stroke(pen, slopes, paints.ink, 4)
  }

export const pine: MapSymbol = (pen) => {
  stroke(pen, 'M0,0 V-8', paints.ink, 4.5)
  inked(pen, 'M0,-42 10,-24 6,-24 15,-7 -15,-7 -6,-24 -10,-24Z', paints.pine)
}

export const tree =
  (color: string): MapSymbol =>
  (pen) => {
    inked(pen, 'M-8,-9 A8,8 0 0 1 -10,-24 A10,10 0 0 1 10,-24 A8,8 0 0 1 8,-9Z', color)
    stroke(pen, 'M0,0 V-15', paints.ink, 4)
  }

export const house: MapSymbol = (pen) => {
  inked(pen, 'M-14,0 V-18 H14 V0Z', paints.paper)
  inked(pen, 'M-19,-17 -10,-33 10,-33 19,-17Z', paints.roof)
  stroke(pen, 'M0,-2 V-7', paints.ink, 6)
}

export const castle: MapSymbol = (pen) => {
  stroke(pen, 'M0,-76 V-98', paints.ink, 3.6)
  fill(pen, 'M2,-100 22,-93 2,-86Z', paints.roof)
  inked(pen, 'M-12,-28 V-54 H12 V-28Z M-26,0 V-28 H26 V0Z', paints.paper)
  inked(pen, 'M-17,-54 0,-80 17,-54Z', paints.roof)
  for (const x of [-31, 31]) {
    inked(pen, `M${x - 10},2 v-38 h20 v38Z`, paints.paper)
    inked(pen, `M${x - 14},-36 l14,-24 14,24Z`, paints.roof)
    stroke(pen, `M${x},-24 v5`, paints.ink, 5)
  }
  stroke(pen, 'M0,-44 v5', paints.ink, 5)
  fill(pen, 'M-8,0 V-11 A8,8 0 0 1 8,-11 V0Z', paints.ink)
}

export const lighthouse: MapSymbol = (pen) => {
  const tower = 'M-14,0 -8,-50 8,-50 14,0Z'
  fill(pen, tower, paints.paper)
  fill(pen, 'M-13,-11 -11,-23 11,-23 13,-11Z M-10,-34 -9,-44 9,-44 10,-34Z', paints.roof)
  stroke(pen, tower, paints.ink, 3.6)
  inked(pen, 'M-7,-50 V-63 H7 V-50Z', paints.wheat)
  inked(pen, 'M-12,-63 0,-76 12,-63Z', paints.roof)
  stroke(pen, 'M-18,-59 -32,-64 M-18,-52 -32,-48 M18,-59 32,-64 M18,-52 32,-48', paints.paper, 4)
}

export const wave: MapSymbol = (pen) => stroke(pen, 'M-18,0 q6,1 9,-6 q9,12 18,0 q3,7 9,6', paints.shoal, 3.4)

export const ship: MapSymbol = (pen) => {
  inked(pen, 'M3,-72 Q34,-50 32,-24 H3Z', paints.paper)
  inked(pen, 'M-5,-62 Q-14,-40 -30,-24 H-5Z', paints.wheat)
  stroke(pen, 'M3,-76 V-14', paints.ink, 4)
  inked(pen, 'M-35,-16 H38 Q32,0 22,2 H-22 Q-32,-2 -35,-16Z', paints.roof)
  stroke(pen, 'M-44,7 q7,-7 14,0 t14,0 t14,0 t14,0 t14,0 t14,0', paints.foam, 4)
}

export const serpent: MapSymbol = (pen) => {
  inked(pen, 'M-8,0 C-8,-44 42,-44 42,0 H27 C27,-22 7,-22 7,0Z M56,0 Q54,-26 82,-34 Q70,-18 72,0Z', paints.blossom)
  inked(pen, 'M-40,0 C-36,-16 -34,-30 -44,-34 C-76,-26 -80,-54 -50,-58 C-14,-62 -18,-20 -22,0Z', paints.blossom)
  stroke(pen, 'M-48,-47 h0.1', paints.ink, 6)
  stroke(pen, 'M-50,5 q8,5 18,0 t18,0 t18,0 t18,0 t18,0 t18,0 t18,0', paints.foam, 4)
}

export const compass: MapSymbol = (pen) => {
  stroke(pen, 'M-36,0 a36,36 0 1 0 72,0 a36,36 0 1 0 -72,0', paints.foam, 4)
  for (let point = 0; point < 4; point++) {
    inked(pen, 'M0,0 0,-58 -13,-13Z', paints.paper)
    inked(pen, 'M0,0 0,-58 13,-13Z', point === 0 ? paints.roof : paints.wheat)
    pen.rotate(Math.PI / 2)
  }
}

/** A place name on a ribbon. */
export const banner =
  (name: string): MapSymbol =>
  (pen) => {
    Object.assign(pen, { font: `20px "${FONT}"`, textAlign: 'center', letterSpacing: '2px' })
    const half = pen.measureText(name).width / 2 + 17
    inked(pen, `M${-half},-32 H${half} l-7,16 7,16 H${-half} l7,-16Z`, paints.paper)
    pen.fillStyle = paints.ink
    pen.fillText(name, 1, -9)
  }
