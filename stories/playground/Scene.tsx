import { OrbitControls } from '@react-three/drei'
import { useFrame, useThree, type RootState } from '@react-three/fiber'
import { EffectComposer, ToneMapping } from '@react-three/postprocessing'
import { ToneMappingMode } from 'postprocessing'
import { createElement, useEffect, useLayoutEffect, useMemo, type ReactNode, type RefObject } from 'react'
import { AnimationMixer, DoubleSide, NeutralToneMapping, type AnimationClip, type Object3D, type Texture } from 'three'
import { isTest, Stage } from '../support/index.js'
import { Lights } from './copied/Lights.js'
import { partsOf } from './copied/partsOf.js'
import { Sun } from './copied/Sun.js'
import { useShadows } from './copied/useShadows.js'
import { withMaterial } from './copied/withMaterial.js'
import { disposeAll, isKtx2, rounded, type Model, type Picture, type Subject } from './files/subject.js'
import { beforeToneMapping } from './look/background.js'
import { materials, orbit, pictureMaterial, type Look, type MaterialName } from './look/look.js'
import { componentOf, isDrawable, liesOnUvs, textureProps, type Step } from './look/steps.js'

// code/toCode.ts writes this scene out as text. A change here needs its twin there.

/** The name of the group that holds the subject and its layers. */
export const SUBJECT = 'rennet subject'

interface PlayerProps {
  object: Object3D
  clip: AnimationClip
  /** Unset: it plays. */
  time: number | undefined
  playhead: RefObject<number>
}

function Player({ object, clip, time, playhead }: PlayerProps): null {
  const invalidate = useThree((state) => state.invalidate)
  const mixer = useMemo(() => new AnimationMixer(object), [object])
  useEffect(() => {
    mixer.clipAction(clip).play()
    return () => (mixer.stopAllAction(), invalidate())
  }, [mixer, clip, invalidate])
  useEffect(() => invalidate(), [invalidate, mixer, clip, time])
  useFrame((_, delta) => {
    // The first frame after a pause has the whole pause for its delta.
    playhead.current = time ?? (playhead.current + Math.min(delta, 0.2)) % (clip.duration || 1)
    mixer.setTime(Math.min(playhead.current, clip.duration * 0.99999))
    if (time === undefined) invalidate()
  })
  return null
}

function ModelView({ model, look, playhead }: { model: Model } & Pick<SceneProps, 'look' | 'playhead'>): ReactNode {
  const { scene, scale, position, clips } = model
  const { material } = look
  const object = useMemo(
    () => (material === 'own' ? scene : withMaterial(scene, materials[material])),
    [scene, material],
  )
  useShadows(object)
  useEffect(() => () => disposeAll(object), [object])
  const clip = clips.find(({ name }) => name === look.clip?.name)
  return (
    <>
      <primitive key={object.uuid} object={object} scale={scale} position={position} />
      {clip && <Player object={object} clip={clip} time={look.clip!.time} playhead={playhead} />}
    </>
  )
}

function PictureView({
  picture: { map, size, files },
  material,
}: {
  picture: Picture
  material: MaterialName
}): ReactNode {
  useEffect(() => () => map.dispose(), [map])
  return (
    // A compressed texture can't be flipped as it uploads.
    <mesh key={map.uuid} scale-y={isKtx2(files[0]) ? -1 : 1}>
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
  function onEnd(): void {
    const now = camera.position.toArray().map(rounded) as Look['camera']
    if (now.some((part, axis) => Math.abs(part - position[axis]) > 0.002)) onOrbit(now)
  }
  return <OrbitControls enablePan={false} enableDamping={false} {...orbit} onEnd={onEnd} />
}

interface SceneProps extends Pick<OrbitProps, 'onOrbit'> {
  look: Look
  subject: Subject
  /** The id of the step whose number is shown. What comes after it is left out, since it would alter the greys. */
  inspected?: number | undefined
  /** Where the clip is, in seconds. */
  playhead: RefObject<number>
  onCreated: (state: RootState) => void
}

function Contents({ look, subject, inspected, playhead }: Omit<SceneProps, 'onOrbit' | 'onCreated'>): ReactNode {
  const scene = useThree((state) => state.scene)
  const steps = [...look.layers, ...look.effects]
  const last = steps.findIndex(({ id }) => id === inspected)

  function draw(step: Step): ReactNode {
    const props = { ...step.props, ...(step.id === inspected && { view: 'mask' }), key: step.id } as Step['props']
    if (step.name.endsWith('Effect')) props.exclude = partsOf(scene, (props.exclude as string[]) ?? [])
    for (const prop of textureProps(step).filter((prop) => liesOnUvs(step, prop))) {
      const texture = props[prop] as Texture
      if (texture.flipY !== 'map' in subject) Object.assign(texture, { flipY: !texture.flipY, needsUpdate: true })
    }
    const masks = step.masks.filter(isDrawable).map(draw)
    return createElement(componentOf(step), props, ...(masks.length ? [masks] : []))
  }
  const [layers, effects] = [look.layers, look.effects].map((list) =>
    list.filter((step) => last < 0 || steps.indexOf(step) <= last).map(draw),
  )
  const isComposed = effects.length > 0 && last < 0

  return (
    <>
      <color attach="background" args={isComposed ? beforeToneMapping(look.background) : [look.background]} />
      {/* Preparing an environment takes a software renderer seconds, which the story's test can't spare. */}
      {look.lights === 'sun' || isTest ? <Sun /> : <Lights />}
      <group name={SUBJECT}>
        {'scene' in subject ? (
          <ModelView model={subject} look={look} playhead={playhead} />
        ) : (
          <PictureView picture={subject} material={look.material} />
        )}
        {layers}
      </group>
      {effects.length > 0 && (
        <EffectComposer mergeMode="none" multisampling={4}>
          {effects}
          {last < 0 && <ToneMapping mode={ToneMappingMode.NEUTRAL} />}
        </EffectComposer>
      )}
    </>
  )
}

export function Scene({ onOrbit, onCreated, ...contents }: SceneProps): ReactNode {
  const gl = { toneMapping: NeutralToneMapping }
  return (
    <Stage frameloop="demand" shadows="percentage" camera={{ fov: 30 }} gl={gl} onCreated={onCreated}>
      <Orbit position={contents.look.camera} onOrbit={onOrbit} />
      <Contents {...contents} />
    </Stage>
  )
}
