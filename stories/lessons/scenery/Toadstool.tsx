import { useEffect, useMemo, type ReactNode } from 'react'
import { LinearFilter, NearestFilter } from 'three'
import { fill, line, oval, sketch, type Pen } from '../../support/sketch.js'
import { Card } from './Bench.js'

const INK = '#2b1c2c'
const cap = 'M28 138C28 66 76 30 128 30S228 66 228 138C228 162 28 162 28 138Z'
const stalk = 'M102 140C102 180 84 200 90 216C96 234 160 234 166 216C172 200 154 180 154 140Z'
const blades = 'M52 226Q54 200 34 186M66 226Q66 204 72 188M192 226Q194 200 186 184M206 226Q208 208 226 196'

function paint(pen: Pen, [lit, shaded]: Colors): void {
  fill(pen, 'M0 0H256V256H0Z', '#b5dff0')
  fill(pen, 'M0 222Q128 200 256 222V256H0Z', '#6aa84f')
  line(pen, blades, '#6aa84f', 10)
  fill(pen, stalk, '#fff1d6')
  line(pen, stalk, INK, 9)
  fill(pen, oval(113, 190, 6, 9) + oval(143, 190, 6, 9), INK)
  fill(pen, cap, shaded)
  fill(pen, 'M28 130C32 66 76 30 128 30C170 30 190 56 196 76C200 120 100 140 28 130Z', lit)
  fill(pen, oval(76, 98, 19, 17) + oval(134, 66, 21, 15) + oval(184, 116, 18) + oval(126, 122, 11), '#fff')
  line(pen, cap, INK, 9)
}

type Colors = readonly [lit: string, shaded: string]

export const redCap: Colors = ['#ee4f3c', '#b02a40']

interface ToadstoolProps {
  /** The picture's width. */
  texels: number
  cap: Colors
  /** Magnifies the side of the cap, where sky, outline and a spot meet. */
  zoom: number
  /** Shows each texel as a square. */
  blocky?: boolean
  /** Layers. */
  children?: ReactNode
}

/** A small flat-colour picture, magnified. */
export function Toadstool({ texels, cap, zoom, blocky, children }: ToadstoolProps): ReactNode {
  const map = useMemo(() => {
    const magFilter = blocky ? NearestFilter : LinearFilter
    return Object.assign(
      sketch(texels, (pen) => paint(pen, cap)),
      { magFilter },
    )
  }, [texels, cap, blocky])
  useEffect(() => () => map.dispose(), [map])
  return (
    <group scale={zoom} position={[1.2 * (zoom - 1), 0.75 * (1 - zoom), 0]}>
      <Card>
        <meshBasicMaterial map={map}>{children}</meshBasicMaterial>
      </Card>
    </group>
  )
}
