import type { ReactNode } from 'react'
import { defineLayer, param } from 'rennet'
import { Bench, Card } from './Bench.js'

/** The bench, with paper behind it. */
export function Desk({ children }: { children: ReactNode }): ReactNode {
  return (
    <Bench>
      <group position-z={-3} scale={1.2}>
        <Card>
          <meshBasicMaterial color="#f3e3c8" />
        </Card>
      </group>
      {children}
    </Bench>
  )
}

/** Shows what a buffer of the scene holds: the depth, with near things light, or the normal. */
export const BufferLayer = defineLayer({
  name: 'Buffer',
  skipsLines: true,
  parameters: { holds: param.mode('depth', 'normal') },
  glsl: {
    light: ({ holds }) =>
      holds === 'depth'
        ? 'surface.light = vec3(pow2(saturate(0.5 + 0.25 * surface.worldPosition.z)));'
        : 'surface.light = pow2(0.5 + 0.5 * surface.worldNormal);',
  },
})

/** A knot and a cube on a slab of two colours. Its children are layers. */
export function Solids({ turn, children }: { turn: number; children?: ReactNode }): ReactNode {
  return (
    <group rotation={[0.5, turn, 0]} position-y={-0.45}>
      <mesh name="Knot" position={[-0.5, 0.85, -0.4]} rotation-y={-0.5}>
        <torusKnotGeometry args={[0.48, 0.17, 128, 20]} />
        <meshLambertMaterial color="#ff9db0" />
      </mesh>
      <mesh position={[0.55, 0.4, 0.45]}>
        <boxGeometry args={[0.8, 0.8, 0.8]} />
        <meshLambertMaterial color="#4fb0c0" />
      </mesh>
      {['#ffcf56', '#fff0c8'].map((color, index) => (
        <mesh key={color} position={[1.2 * index - 0.6, -0.1, 0]}>
          <boxGeometry args={[1.2, 0.2, 2.4]} />
          <meshLambertMaterial color={color} />
        </mesh>
      ))}
      {children}
    </group>
  )
}
