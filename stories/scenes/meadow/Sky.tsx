import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import { MathUtils, type Group, type Texture } from 'three'
import { gradient } from '../../support/foliage.js'
import { between } from '../../support/Scatter.js'
import { fill, oval, sketch } from '../../support/sketch.js'

const FRAME = 'M0 0H256V256H0Z'
const PUFFS = 520
/** Clouds wrap round at this distance from the middle. */
const REACH = 330
const vapour = gradient('#b4c3e0', '#d3d9ea', '#fbf1e6', '#fffdf6')

/** Each is x, y and width. */
const clouds = [
  [-66, 45, 112],
  [12, 27, 70],
  [-118, 19, 64],
  [-34, 17, 46],
  [112, 24, 84],
  [205, 50, 110],
  [-215, 33, 95],
  [300, 24, 70],
]

/** Blue above, haze from the horizon down, and the sun's glare in the top right corner. */
function paintAir(): Texture {
  return sketch(256, (pen) => {
    const air = pen.createLinearGradient(0, 0, 0, 108)
    ;['#3f8fe0', '#6fb2ec', '#b4d8ee', '#f6efd6'].forEach((color, index) => air.addColorStop(index / 3, color))
    fill(pen, FRAME, air)
    const glare = pen.createRadialGradient(270, 10, 0, 270, 10, 190)
    for (let at = 0; at <= 8; at++) glare.addColorStop(at / 8, `rgb(255 243 205 / ${(1 - at / 8) ** 2.4})`)
    fill(pen, FRAME, glare)
  })
}

/** A heap of soft puffs on a flat base, lit from the upper right. */
function paintCloud(seed: number): Texture {
  MathUtils.seededRandom(seed)
  return sketch(512, (pen) => {
    for (let index = 0; index < PUFFS; index++) {
      const across = between(-1, 1)
      const crest = (1 - across ** 2) ** 0.9 * (0.76 + 0.24 * Math.sin(7 * across + 2.1 * seed))
      const up = crest * (1 - index / PUFFS) ** 0.7
      const radius = between(3, 7) + 14 * crest * between(0, 1) ** 2
      const [x, y] = [128 + 112 * across, 152 - 62 * up - 0.6 * radius]
      const light = 0.3 + 0.9 * up + 0.25 * across + between(-0.06, 0.06)
      const puff = pen.createRadialGradient(x + 0.3 * radius, y - 0.4 * radius, 0, x, y, radius)
      puff.addColorStop(0, `#${vapour(light + 0.07).getHexString()}`)
      puff.addColorStop(0.6, `#${vapour(light).getHexString()}c0`)
      puff.addColorStop(1, `#${vapour(light).getHexString()}00`)
      fill(pen, oval(x, y, radius), puff)
    }
  })
}

/** A summer sky, for a camera that looks along -z with the horizon a little above the middle. */
export function Sky(): ReactNode {
  const drift = useRef<Group>(null!)
  const [air, ...maps] = useMemo(() => [paintAir(), ...[1, 2, 3].map(paintCloud)], [])
  useFrame((_, delta) => {
    for (const { position, scale } of drift.current.children) {
      position.x = MathUtils.euclideanModulo(position.x + REACH + 0.006 * scale.x * delta, 2 * REACH) - REACH
    }
  })
  return (
    <>
      <primitive attach="background" object={air} />
      <group ref={drift}>
        {clouds.map(([x, y, width], index) => (
          <mesh key={index} position={[x, y, -200 - index]} scale={[width, 0.85 * width, 1]}>
            <planeGeometry />
            <meshBasicMaterial
              map={maps[index % maps.length]}
              opacity={Math.min(y / 32, 1)}
              transparent
              depthWrite={false}
              fog={false}
              toneMapped={false}
            />
          </mesh>
        ))}
      </group>
    </>
  )
}
