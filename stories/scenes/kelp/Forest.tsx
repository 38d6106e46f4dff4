import { useMemo, type ReactNode } from 'react'
import { IcosahedronGeometry } from 'three'
import { isTest, Stage } from '../../support/index.js'
import { between, Scatter, type Place } from '../../support/Scatter.js'
import { frondGeometry } from './frond.js'
import { Sand } from './Sand.js'
import { Shoal } from './Shoal.js'
import { Sunlight } from './Sunlight.js'

const WATER = '#0c6f7c'
const FRONDS = isTest ? 10 : 46

// Two banks, with a clearing between them that closes in the distance.
const placeFrond: Place = (frond, color, index) => {
  const depth = (index / FRONDS) ** 0.9
  const side = index % 2 ? 1 : -1
  frond.position.set(side * (2.3 - 1.6 * depth + between(0, 1) ** 1.4 * (3 + 13 * depth)), -0.2, 2.5 - 21 * depth)
  frond.rotation.set(0, between(-0.7, 0.7) + (index % 3 ? 0 : Math.PI), between(-0.06, 0.06))
  frond.scale.setScalar(between(0.75, 1.25) + 0.4 * depth)
  color.setScalar(between(0.75, 1.15))
}

const placeRock: Place = (rock, color) => {
  rock.position.set(between(-11, 11), -0.1, between(-14, 3))
  rock.rotation.set(between(0, 0.4), between(0, 6), between(0, 0.4))
  rock.scale.set(between(0.6, 1.2), between(0.4, 0.8), between(0.6, 1.2))
  rock.scale.multiplyScalar(Math.min(0.2 + Math.abs(rock.position.x) / 4, 1.1))
  color.setHSL(between(0.42, 0.6), 0.25, between(0.08, 0.16))
}

/** A kelp forest in one instanced mesh, seen from near the sea bed. The child is the kelp's material. */
export function Forest({ children }: { children: ReactNode }): ReactNode {
  const [frond, rock] = useMemo(() => [frondGeometry(), new IcosahedronGeometry(1, 1)], [])
  return (
    <Stage flat camera={{ position: [0, 2, 9], rotation: [0.19, 0, 0], fov: 52 }}>
      <color attach="background" args={[WATER]} />
      <fog attach="fog" args={[WATER, 4, 27]} />
      <hemisphereLight args={['#c8f5dc', '#1c5560', 1.7]} />
      <directionalLight position={[1, 6, 1]} color="#fff0bc" intensity={2.2} />
      <Scatter geometry={frond} count={FRONDS} place={placeFrond} seed={3}>
        {children}
      </Scatter>
      <Scatter geometry={rock} count={80} place={placeRock}>
        <meshLambertMaterial flatShading />
      </Scatter>
      <Sand />
      <Shoal />
      <Sunlight />
    </Stage>
  )
}
