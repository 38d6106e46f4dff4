import { OrbitControls } from '@react-three/drei'
import { useThree } from '@react-three/fiber'
import { EffectComposer, ToneMapping } from '@react-three/postprocessing'
import { ToneMappingMode } from 'postprocessing'
import { createElement, useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react'
import { DoubleSide, NeutralToneMapping } from 'three'
import { isTest, Stage } from '../support/index.js'
import { Lights } from './copied/Lights.js'
import { withMaterial } from './copied/withMaterial.js'
import { materials, orbit, pictureMaterial, type Look, type MaterialName } from './look.js'
import { components, type Step } from './steps.js'
import { disposeAll, rounded, type Model, type Picture, type Subject } from './subject.js'

// toCode.ts writes this scene out as text. A change here needs its twin there.

function ModelView({ model, material }: { model: Model; material: MaterialName }): ReactNode {
  const { scene, scale, position } = model
  const object = useMemo(
    () => (material === 'own' ? scene : withMaterial(scene, materials[material])),
    [scene, material],
  )
  useEffect(() => () => disposeAll(object), [object])
  return <primitive key={object.uuid} object={object} scale={scale} position={position} />
}

function PictureView({ picture: { map, size }, material }: { picture: Picture; material: MaterialName }): ReactNode {
  useEffect(() => () => map.dispose(), [map])
  return (
    <mesh key={map.uuid}>
      <planeGeometry args={[...size, 32, 32]} />
      {createElement(pictureMaterial(material), { map, side: DoubleSide, transparent: true })}
    </mesh>
  )
}

interface OrbitProps {
  position: Look['camera']
  onOrbit: (position: Look['camera']) => void
}

function Orbit({ position, onOrbit }: OrbitProps): ReactNode {
  const { camera, invalidate } = useThree()
  useLayoutEffect(() => {
    camera.position.fromArray(position)
    camera.lookAt(0, 0, 0)
    invalidate()
  }, [camera, invalidate, position])
  const onEnd = (): void => onOrbit(camera.position.toArray().map(rounded) as Look['camera'])
  return <OrbitControls enablePan={false} enableDamping={false} {...orbit} onEnd={onEnd} />
}

interface SceneProps extends Pick<OrbitProps, 'onOrbit'> {
  look: Look
  subject: Subject
  /** The id of the step whose mask is shown. What comes after it is left out, since it would alter the greys. */
  masked?: number
}

export function Scene({ look, subject, masked, onOrbit }: SceneProps): ReactNode {
  const steps = [...look.layers, ...look.effects]
  const last = steps.findIndex(({ id }) => id === masked)
  const draw = (list: Step[]): ReactNode[] =>
    list
      .filter((step) => last < 0 || steps.indexOf(step) <= last)
      .map(({ id, name, props }) =>
        createElement(components[name], { ...props, ...(id === masked && { view: 'mask' }), key: id }),
      )
  const effects = draw(look.effects)

  return (
    <Stage frameloop="demand" camera={{ fov: 30 }} gl={{ toneMapping: NeutralToneMapping }}>
      {/* Preparing an environment takes a software renderer seconds, which the story's test can't spare. */}
      {isTest ? <ambientLight /> : <Lights />}
      <Orbit position={look.camera} onOrbit={onOrbit} />
      <group>
        {'scene' in subject ? (
          <ModelView model={subject} material={look.material} />
        ) : (
          <PictureView picture={subject} material={look.material} />
        )}
        {draw(look.layers)}
      </group>
      {effects.length > 0 && (
        <EffectComposer mergeMode="none" multisampling={4}>
          {effects}
          {last < 0 && <ToneMapping mode={ToneMappingMode.NEUTRAL} />}
        </EffectComposer>
      )}
    </Stage>
  )
}
