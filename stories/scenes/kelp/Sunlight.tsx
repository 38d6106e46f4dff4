import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import { Float32BufferAttribute, MathUtils, RingGeometry, Vector2 } from 'three'
import type { BufferGeometry, Group, PerspectiveCamera } from 'three'

/** The lower half of a disc round the sun, as opaque at each point as `alphaAt` says. */
function fan(spokes: number, alphaAt: (reach: number, angle: number) => number): BufferGeometry {
  const geometry = new RingGeometry(0.1, 4.5, spokes, 30, Math.PI, Math.PI)
  const { position } = geometry.attributes
  const point = new Vector2()
  const colors = Array.from({ length: position.count }, (_, index) => {
    point.set(position.getX(index), position.getY(index))
    return [1, 1, 1, Math.min(alphaAt(point.length(), Math.atan2(point.x, -point.y)), 1)]
  })
  return geometry.setAttribute('color', new Float32BufferAttribute(colors.flat(), 4))
}

const shafts = (seed: number): BufferGeometry =>
  fan(260, (reach, angle) => {
    const bands = Math.sin(19 * angle + seed) * Math.sin(11 * angle + 3 * seed) + 0.35 * Math.sin(47 * angle + seed)
    return 0.62 * MathUtils.smoothstep(bands, -0.2, 1.3) * Math.exp(-0.95 * reach - angle ** 2)
  })

/** Veils just before the camera: gloom below, glare above, and two sets of shafts that slide across each other. */
export function Sunlight(): ReactNode {
  const veil = useRef<Group>(null!)
  const sun = useRef<Group>(null!)
  const time = useRef(0)
  const veils = useMemo(
    () => [
      { color: '#02202f', geometry: fan(40, (reach) => 0.68 * MathUtils.smoothstep(reach, 1.2, 3)) },
      { color: '#b4ffe4', geometry: fan(40, (reach) => 2.1 * Math.exp(-2.3 * reach)) },
      { color: '#c4ffe0', geometry: shafts(1) },
      { color: '#c4ffe0', geometry: shafts(2.6) },
    ],
    [],
  )

  useFrame(({ camera }, delta) => {
    // Makes the frame two units high.
    const halfHeight = Math.tan(MathUtils.degToRad((camera as PerspectiveCamera).fov / 2))
    veil.current.position.copy(camera.position)
    veil.current.quaternion.copy(camera.quaternion)
    veil.current.scale.set(halfHeight, halfHeight, 1)

    time.current += delta
    const [, , first, second] = sun.current.children
    first.rotation.z = 0.09 * Math.sin(0.23 * time.current)
    second.rotation.z = -0.09 * Math.sin(0.17 * time.current)
  })

  return (
    <group ref={veil}>
      <group ref={sun} position={[0.3, 1.45, -1]}>
        {veils.map(({ color, geometry }, index) => (
          <mesh key={index} geometry={geometry} renderOrder={index + 1}>
            <meshBasicMaterial color={color} vertexColors transparent depthWrite={false} fog={false} />
          </mesh>
        ))}
      </group>
    </group>
  )
}
