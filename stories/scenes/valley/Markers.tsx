import { useEffect, useMemo, type ReactNode, type Ref } from 'react'
import type { Group, Texture } from 'three'
import { fill, oval, sketch } from '../../support/sketch.js'

const [INK, PAPER] = ['#232048', '#fff8ea']

/** A name on a plate, whose tip is at the middle of the picture's lower edge. */
const drawPlate = (name: string, color: string): Texture =>
  sketch(256, (pen) => {
    pen.font = '700 31px system-ui, sans-serif'
    const half = pen.measureText(name).width / 2 + 34
    const plate = `M${156 - half} 176H${100 + half}a28 28 0 0 1 0 56H142L128 250L114 232H${156 - half}a28 28 0 0 1 0 -56Z`
    Object.assign(pen, { strokeStyle: PAPER, lineWidth: 7 }).stroke(new Path2D(plate))
    fill(pen, plate, INK)
    fill(pen, oval(155 - half, 204, 9), color)
    Object.assign(pen, { fillStyle: PAPER, textBaseline: 'middle' }).fillText(name, 174 - half, 206)
  })

function Marker({ name, color, at }: { name: string; color: string; at: [number, number, number] }): ReactNode {
  const map = useMemo(() => drawPlate(name, color), [name, color])
  useEffect(() => () => map.dispose(), [map])
  return (
    <sprite position={at} center={[0.5, 0]} scale={0.16} renderOrder={3}>
      <spriteMaterial map={map} sizeAttenuation={false} depthWrite={false} fog={false} />
    </sprite>
  )
}

/** Names that float over the valley, as on a game's map. */
export function Markers({ ref }: { ref?: Ref<Group> }): ReactNode {
  return (
    <group ref={ref}>
      <Marker name="Berthe" color="#ff8a3c" at={[1.6, 2.1, 0.5]} />
      <Marker name="Belfry" color="#ffd23c" at={[-13, 21.5, -84]} />
      <Marker name="Ferry" color="#5fd8ff" at={[-11, -3.6, -51]} />
    </group>
  )
}
