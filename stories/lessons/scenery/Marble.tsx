import { useEffect, useMemo, type ReactNode } from 'react'
import type { Texture } from 'three'
import { Orb } from '../../scenes/studio/Orb.js'
import { stone } from '../../scenes/studio/stones.js'
import { Label } from '../../support/index.js'
import { fill, sketch } from '../../support/sketch.js'

/** The commonest colour of the marble, and the middle of the ramp. */
export const slate = '#56616d'

const createRamp = (): Texture =>
  sketch(256, (pen) => {
    const ramp = pen.createLinearGradient(0, 0, 256, 0)
    for (const [index, color] of ['#10141b', slate, '#a4aaac'].entries()) ramp.addColorStop(index / 2, color)
    fill(pen, 'M0 0H256V256H0Z', ramp)
  })

/** A marble ball over a ramp of its colours. Its child gives the material for each one's map. */
export function Marble({ children }: { children: (map: Texture) => ReactNode }): ReactNode {
  const ramp = useMemo(() => createRamp(), [])
  useEffect(() => () => ramp.dispose(), [ramp])
  return (
    <>
      <Orb position={[0, 0.38, 0]} radius={1.42} label="">
        {children(stone('slate'))}
      </Orb>
      <mesh position-y={-1.42}>
        <planeGeometry args={[3.4, 0.32]} />
        {children(ramp)}
      </mesh>
      <Label position={[-1.5, -1.74, 0]}>darker</Label>
      <Label position={[0, -1.74, 0]}>center</Label>
      <Label position={[1.5, -1.74, 0]}>lighter</Label>
    </>
  )
}
