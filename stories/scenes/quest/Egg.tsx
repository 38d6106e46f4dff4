import { useMemo, type ReactNode } from 'react'
import { Float32BufferAttribute, MathUtils, SphereGeometry, type BufferGeometry } from 'three'
import { drawShell } from './art.js'
import { useGeometry } from './useGeometry.js'

function createEgg(): BufferGeometry {
  const egg = new SphereGeometry(1, 64, 40)
  const { position, uv } = egg.attributes
  const spiral = new Float32BufferAttribute(new Float32Array(position.count), 1)
  for (let i = 0; i < position.count; i++) {
    const girth = 0.54 - 0.08 * position.getY(i)
    position.setXYZ(i, girth * position.getX(i), 0.72 * (1 + position.getY(i)), girth * position.getZ(i))
    spiral.setX(i, MathUtils.smoothstep(Math.sin(2 * Math.PI * (4 * uv.getX(i) + 3 * uv.getY(i))), -0.2, 0.8))
  }
  return egg.setAttribute('spiral', spiral)
}

/** A painted egg, with an attribute called `spiral`. Its children are layers. */
export function Egg({ children }: { children?: ReactNode }): ReactNode {
  const map = useMemo(() => drawShell(), [])
  return (
    <mesh geometry={useGeometry(createEgg)} position-y={0.04} castShadow>
      <meshPhongMaterial map={map} shininess={70} specular="#555" />
      {children}
    </mesh>
  )
}
