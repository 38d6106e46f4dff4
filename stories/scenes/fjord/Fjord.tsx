import { useMemo, type ReactNode } from 'react'
import { AdditiveBlending, CircleGeometry, ConeGeometry, DoubleSide } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { isTest, Stage, stillDpr } from '../../support/index.js'
import { between, Scatter, type Place } from '../../support/Scatter.js'
import { peakGeometry, veilGeometry } from './shapes.js'

/** The colour of the clear sky. */
export const NIGHT = '#080c24'

// prettier-ignore
const veils = [
  { density: 0.15, height: 48, path: [[-105, 62, -135], [-48, 50, -140], [4, 52, -150], [38, 47, -175], [-4, 38, -205], [-30, 29, -240], [30, 20, -280]] },
  { density: 0.11, height: 48, path: [[135, 70, -150], [84, 52, -170], [92, 42, -215], [48, 30, -260], [-10, 18, -300]] },
  { density: 0.06, height: 7, path: [[-70, 0.15, -38], [0, 0.15, -44], [70, 0.15, -38]] },
  { density: 0.07, height: 48, path: [[-190, 40, -240], [-120, 42, -250], [-84, 30, -270], [-10, 20, -310]] },
]

const placeStar: Place = ({ position, scale }, color) => {
  position.set(between(-300, 300), between(10, 210), -330)
  scale.setScalar(0.2 + 0.35 * between(0, 1) ** 5)
  color.setScalar(between(0.5, 1))
}

// Two wooded spits, which sink towards the middle.
const placePine: Place = ({ position, scale }, _, index) => {
  const inland = between(0, 1)
  const [tip, z] = index % 2 ? [9, -30] : [-6, -19]
  position.set(tip + Math.sign(tip) * 24 * inland, 0, z + between(-2, 2))
  scale.setScalar(between(0.5, 1.1) * (1 + 6 * inland ** 0.7))
}

const pineGeometry = (): ReturnType<typeof mergeGeometries> =>
  mergeGeometries(
    Array.from({ length: 8 }, (_, tier) =>
      new ConeGeometry(0.2 - 0.022 * tier, 0.26, 5).rotateY(tier).translate(0, 0.13 + 0.11 * tier, 0),
    ),
  )

/** Grey mist over a moonlit fjord, without a texture. Its children follow the scenery. */
export function Fjord({ children }: { children?: ReactNode }): ReactNode {
  const [peaks, star, pine, ...mist] = useMemo(
    () => [
      peakGeometry(isTest ? 30 : 150),
      new CircleGeometry(1, 6),
      pineGeometry(),
      ...veils.map((veil) => veilGeometry(veil, isTest ? 100 : 700)),
    ],
    [],
  )
  const land = (
    <>
      <mesh geometry={peaks}>
        <meshLambertMaterial vertexColors color="#c4ccec" />
      </mesh>
      <Scatter geometry={pine} count={120} place={placePine}>
        <meshBasicMaterial color={NIGHT} />
      </Scatter>
      <Scatter geometry={star} count={900} place={placeStar}>
        <meshBasicMaterial />
      </Scatter>
      {mist.map((geometry) => (
        <mesh key={geometry.id} geometry={geometry}>
          <meshBasicMaterial
            vertexColors
            transparent
            blending={AdditiveBlending}
            depthWrite={false}
            side={DoubleSide}
            forceSinglePass
          />
        </mesh>
      ))}
    </>
  )
  return (
    <Stage
      frameloop="demand"
      dpr={stillDpr}
      camera={{ position: [0, 1.2, 10], rotation: [0.17, 0, 0], fov: 46, far: 500 }}
    >
      <color attach="background" args={[NIGHT]} />
      <ambientLight color="#6070c0" intensity={0.16} />
      <directionalLight position={[-6, 3, -5]} intensity={0.28} />
      <directionalLight position={[-6, -3, -5]} intensity={0.24} />
      {land}
      {/* The water is dark glass over the same land, upside down. */}
      <group scale-y={-1}>{land}</group>
      <mesh position-y={0.02} rotation-x={-Math.PI / 2} renderOrder={1}>
        <planeGeometry args={[900, 900]} />
        <meshBasicMaterial color={NIGHT} transparent opacity={0.4} />
      </mesh>
      {children}
    </Stage>
  )
}
