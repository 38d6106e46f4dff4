import { OrbitControls } from '@react-three/drei'
import { useMemo, type ReactNode } from 'react'
import { BoxGeometry, CylinderGeometry, ExtrudeGeometry, Shape, SphereGeometry, type BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { isTest, Stage } from '../../support/index.js'
import { painted } from '../kraken/shapes.js'

const [BAYS, RADIUS, SPAN] = [16, 6.5, 2.6]
const AIR = '#8fd3d0'

/** A ring of arches, open towards +z. */
function createArcade(): BufferGeometry {
  const half = SPAN / 2
  const wall = new Shape().moveTo(-half, 2).absarc(0, 2, half - 0.28, Math.PI, 0, true)
  wall.lineTo(half, 2).lineTo(half, 3.5).lineTo(-half, 3.5).lineTo(-half, 2)
  const bay = mergeGeometries([
    painted(new ExtrudeGeometry(wall, { depth: 0.5, bevelEnabled: false }).translate(0, 0, -0.25), '#f59a7c'),
    ...[
      painted(new CylinderGeometry(0.2, 0.25, 2, 20).translate(half, 1, 0), '#fff3df'),
      painted(new BoxGeometry(0.7, 0.16, 0.7).translate(half, 1.95, 0), '#fff3df'),
      painted(new BoxGeometry(0.7, 0.24, 0.7).translate(half, 0.12, 0), '#fff3df'),
      painted(new BoxGeometry(SPAN + 0.2, 0.16, 0.8).translate(0, 3.55, 0), '#fff3df'),
      painted(new SphereGeometry(0.28, 20, 14).translate(half, 3.88, 0), '#ffcf5e'),
    ].map((part) => part.toNonIndexed()),
  ]).translate(0, 0, -RADIUS)
  return mergeGeometries([-3, -2, -1, 0, 1, 2, 3].map((index) => bay.clone().rotateY((2 * Math.PI * index) / BAYS)))
}

/** A square in the afternoon sun. `layers` go on all of it, and on the children that stand there. */
export function Plaza({ layers, children }: { layers: ReactNode; children: ReactNode }): ReactNode {
  const arcade = useMemo(() => createArcade(), [])
  return (
    <Stage flat shadows="percentage" camera={{ position: [1.2, 2.1, 6.2], fov: 32 }}>
      <OrbitControls target={[0, 1.25, 0]} enablePan={false} minDistance={2.5} maxDistance={45} maxPolarAngle={1.55} />
      <color attach="background" args={[AIR]} />
      <hemisphereLight args={['#cfe4ff', '#d9a070', 0.7]} />
      <directionalLight
        position={[-11, 10, 9]}
        intensity={2.4}
        castShadow
        shadow-mapSize={isTest ? [256, 256] : [2048, 2048]}
        shadow-normalBias={0.03}
      >
        <orthographicCamera attach="shadow-camera" args={[-8, 8, 8, -6, 5, 35]} />
      </directionalLight>
      <group>
        <mesh name="ground" rotation-x={-Math.PI / 2} receiveShadow>
          <circleGeometry args={[60, 64]} />
          <meshLambertMaterial color="#ffe2a6" />
        </mesh>
        <mesh geometry={arcade} castShadow receiveShadow>
          <meshLambertMaterial vertexColors />
        </mesh>
        {children}
        {layers}
      </group>
    </Stage>
  )
}
