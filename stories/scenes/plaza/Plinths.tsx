import { useThree } from '@react-three/fiber'
import { useMemo, type ReactNode } from 'react'
import { CylinderGeometry, SphereGeometry, TorusKnotGeometry, type BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { Fit, isTest, Label, Stage, stillDpr } from '../../support/index.js'
import { painted } from '../kraken/shapes.js'

const [ACROSS, DOWN] = [3.5, 3.8]

const createStillLife = (): BufferGeometry =>
  mergeGeometries([
    painted(new TorusKnotGeometry(0.62, 0.24, 120, 20).rotateY(0.3).translate(-0.3, 1.15, -0.1), '#ffb070'),
    painted(new SphereGeometry(0.36, 32, 24).translate(0.55, 0.36, 0.95), '#9fe0e0'),
    painted(new CylinderGeometry(1.6, 1.6, 0.25, 64).translate(0, -0.125, 0), 'white'),
  ]).rotateX(0.45)

type Looks = { looks: [name: string, layer: ReactNode][] }

function Grid({ looks }: Looks): ReactNode {
  const geometry = useMemo(() => createStillLife(), [])
  const columns = useThree(({ size }) => (size.width < size.height ? 2 : 3))
  const rows = Math.ceil(looks.length / columns)
  return (
    <>
      <Fit width={columns * ACROSS} height={rows * DOWN + 0.4} />
      {looks.map(([name, layer], index) => {
        const [column, row] = [(index % columns) - (columns - 1) / 2, Math.floor(index / columns) - (rows - 1) / 2]
        return (
          <group key={name} position={[column * ACROSS, -row * DOWN - 0.5, 0]}>
            <mesh geometry={geometry} castShadow receiveShadow>
              <meshLambertMaterial vertexColors />
              {layer}
            </mesh>
            <Label position={[0, -1.2, 0]}>{name}</Label>
          </group>
        )
      })}
    </>
  )
}

/** The same still life under each of some named layers. */
export const Plinths = ({ looks }: Looks): ReactNode => (
  <Stage flat orthographic shadows="percentage" frameloop="demand" dpr={stillDpr} camera={{ position: [0, 0, 20] }}>
    <color attach="background" args={['#39465e']} />
    <hemisphereLight args={['white', '#444', 0.6]} />
    <directionalLight
      position={[-9, 8, 10]}
      intensity={2.4}
      castShadow
      shadow-mapSize={isTest ? [256, 256] : [2048, 2048]}
      shadow-normalBias={0.03}
    >
      <orthographicCamera attach="shadow-camera" args={[-7, 7, 7, -7, 5, 30]} />
    </directionalLight>
    <Grid looks={looks} />
  </Stage>
)
