import { OrbitControls } from '@react-three/drei'
import { useEffect, useMemo, type ReactNode, type Ref } from 'react'
import { BackSide, DoubleSide, type Group } from 'three'
import { isSoftwareRenderer, Stage, stillDpr } from '../../support/index.js'
import { createFields } from './fields.js'
import { createLand, WATER_LEVEL } from './land.js'
import { createMeadow } from './meadow.js'
import { Painter } from './Painter.js'
import { createHorizon, createSky, haze, sun } from './sky.js'
import { createTrees, plantTrees } from './trees.js'
import { createVillage } from './village.js'

/** A stage that orbits the painter. Unless it is `animated`, a software renderer draws it only when it changes. */
export function ValleyStage({ animated, children }: { animated?: boolean; children: ReactNode }): ReactNode {
  return (
    <Stage
      flat
      frameloop={isSoftwareRenderer && !animated ? 'demand' : 'always'}
      dpr={isSoftwareRenderer && animated ? 1 : stillDpr}
      gl={{ antialias: false }}
      camera={{ position: [0, 2.6, 6.8], fov: 44, near: 0.5, far: 900 }}
    >
      <OrbitControls
        target={[0, 2.15, 0]}
        enablePan={false}
        enableDamping={!isSoftwareRenderer}
        minDistance={3.5}
        maxDistance={7}
        minPolarAngle={1.35}
        maxPolarAngle={1.7}
      />
      {children}
    </Stage>
  )
}

/** A village over a lake, seen from a knoll of poppies. Its children are layers for the land, the lake, the trees and the houses. */
export function Valley({ fox, children }: { fox?: Ref<Group>; children?: ReactNode }): ReactNode {
  const art = useMemo(() => {
    const trees = plantTrees()
    return {
      trees: createTrees(trees),
      fields: createFields(trees),
      land: createLand(),
      village: createVillage(),
      meadow: createMeadow(),
      horizon: createHorizon(),
      sky: createSky(),
    }
  }, [])
  useEffect(() => () => Object.values(art).forEach((part) => part.dispose()), [art])

  return (
    <>
      <fog attach="fog" args={[haze, 45, 340]} />
      <hemisphereLight args={['#c4ccff', '#ccb8f4', 2.1]} />
      <directionalLight position={sun} color="#ffe6b8" intensity={2.7} />
      <Painter fox={fox} />
      <mesh geometry={art.meadow}>
        <meshBasicMaterial vertexColors side={DoubleSide} />
      </mesh>
      <group>
        <mesh geometry={art.trees}>
          <meshLambertMaterial vertexColors />
        </mesh>
        <mesh geometry={art.village}>
          <meshLambertMaterial vertexColors flatShading />
        </mesh>
        <mesh geometry={art.land}>
          <meshLambertMaterial map={art.fields} />
        </mesh>
        <mesh position-y={WATER_LEVEL} rotation-x={-Math.PI / 2} renderOrder={1}>
          <circleGeometry args={[100]} />
          <meshBasicMaterial color="#62b2ea" />
        </mesh>
        {children}
      </group>
      <mesh geometry={art.horizon} renderOrder={1}>
        <meshBasicMaterial vertexColors fog={false} />
      </mesh>
      <mesh geometry={art.sky} renderOrder={2}>
        <meshBasicMaterial vertexColors fog={false} side={BackSide} depthWrite={false} />
      </mesh>
    </>
  )
}
