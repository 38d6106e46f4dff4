import { OrbitControls } from '@react-three/drei'
import { addAfterEffect, useFrame, useThree, type RootState } from '@react-three/fiber'
import { EffectComposer, ToneMapping } from '@react-three/postprocessing'
import { ToneMappingMode } from 'postprocessing'
import {
  createElement,
  useEffect,
  useLayoutEffect,
  useMemo,
  type ComponentProps,
  type ReactNode,
  type RefObject,
} from 'react'
import {
  AnimationMixer,
  DoubleSide,
  MathUtils,
  NeutralToneMapping,
  NoToneMapping,
  type AnimationClip,
  type Object3D,
  type Texture,
} from 'three'
import { isTest, Stage } from '../support/index.js'
import { useIsWebGPU, webgpu } from '../support/webgpu/either.js'
import { Lights } from './copied/Lights.js'
import { Orthographic } from './copied/Orthographic.js'
import { partsOf } from './copied/partsOf.js'
import { Sun } from './copied/Sun.js'
import { useShadows } from './copied/useShadows.js'
import { withMaterial } from './copied/withMaterial.js'
import { disposeAll, isKtx2, rounded, type Model, type Picture, type Subject } from './files/subject.js'
import { beforeToneMapping } from './look/background.js'
import { isToneMapped, materials, orbit, pictureMaterial, type Look, type MaterialName } from './look/look.js'
import {
  componentOf,
  followsWind,
  isDefault,
  isDrawable,
  liesOnUvs,
  textureProps,
  toneMappingPlace,
  type Step,
} from './look/steps.js'

// code/toCode.ts writes this scene out as text. A change here needs its twin there.

/** The name of the group that holds the subject and its layers. */
export const SUBJECT = 'rennet subject'

const FOV = 30

interface PlayerProps {
  object: Object3D
  clip: AnimationClip
  /** Unset: it plays. */
  time: number | undefined
  playhead: RefObject<number>
  /** Whether another Player moves the playhead. */
  follows: boolean
}

function Player({ object, clip, time, playhead, follows }: PlayerProps): null {
  const invalidate = useThree((state) => state.invalidate)
  const mixer = useMemo(() => new AnimationMixer(object), [object])
  useEffect(() => {
    mixer.clipAction(clip).play()
    return () => (mixer.stopAllAction(), invalidate())
  }, [mixer, clip, invalidate])
  useEffect(() => invalidate(), [invalidate, mixer, clip, time])
  useFrame((_, delta) => {
    // The first frame after a pause has the whole pause for its delta.
    if (!follows) playhead.current = time ?? (playhead.current + Math.min(delta, 0.2)) % (clip.duration || 1)
    mixer.setTime(Math.min(playhead.current, clip.duration * 0.99999))
    if (time === undefined) invalidate()
  })
  return null
}

function ModelView({
  model,
  look,
  playhead,
  leader,
}: { model: Model } & Pick<SceneProps, 'look' | 'playhead' | 'leader'>): ReactNode {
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
      {clip && <Player object={object} clip={clip} time={look.clip!.time} playhead={playhead} follows={!!leader} />}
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
  onOrbit?: (position: Look['camera']) => void
}

function Orbit({ position, onOrbit }: OrbitProps): ReactNode {
  const { camera, invalidate, size } = useThree()
  // An orthographic camera zooms and stays. The look holds the distance from which a perspective one would see as much.
  const reach = size.height / (2 * Math.tan(MathUtils.degToRad(FOV / 2)))
  const isFlat = 'isOrthographicCamera' in camera
  useLayoutEffect(() => {
    camera.position.fromArray(position)
    camera.lookAt(0, 0, 0)
    invalidate()
  }, [camera, invalidate, position])
  function onEnd(): void {
    const place = isFlat ? camera.position.clone().setLength(reach / camera.zoom) : camera.position
    const now = place.toArray().map(rounded) as Look['camera']
    if (now.some((part, axis) => Math.abs(part - position[axis]) > 0.002)) onOrbit?.(now)
  }
  const zooms = { minZoom: reach / orbit.maxDistance, maxZoom: reach / orbit.minDistance }
  return <OrbitControls enablePan={false} enableDamping={false} {...orbit} {...zooms} onEnd={onEnd} />
}

/** R3F resizes only the camera in use, so the perspective one misses what happens while the orthographic one draws. */
function KeepAspect(): null {
  const { camera, size, invalidate } = useThree()
  useLayoutEffect(() => {
    if ('aspect' in camera) Object.assign(camera, { aspect: size.width / size.height }).updateProjectionMatrix()
    invalidate()
  }, [camera, size, invalidate])
  return null
}

/** Keeps the camera where another canvas has its own. */
function Follow({ leader }: { leader: () => RootState }): null {
  const get = useThree((state) => state.get)
  useEffect(() => {
    function follow(): void {
      const [{ camera, invalidate }, wanted] = [get(), leader().camera]
      if (
        camera.position.equals(wanted.position) &&
        camera.quaternion.equals(wanted.quaternion) &&
        camera.zoom === wanted.zoom
      )
        return
      camera.position.copy(wanted.position)
      camera.quaternion.copy(wanted.quaternion)
      Object.assign(camera, { zoom: wanted.zoom }).updateProjectionMatrix()
      invalidate()
    }
    return addAfterEffect(follow)
  }, [get, leader])
  return null
}

interface SceneProps extends Pick<OrbitProps, 'onOrbit'> {
  look: Look
  subject: Subject
  /** The id of the step whose number is shown. What comes after it is left out, since it would alter the greys. */
  inspected?: number | undefined
  /** Where the clip is, in seconds. */
  playhead: RefObject<number>
  /** The canvas whose camera and clip it follows. Unset: the user orbits it. */
  leader?: () => RootState
  onCreated?: (state: RootState) => void
}

const WebGLComposer = (props: ComponentProps<typeof EffectComposer>): ReactNode => (
  <EffectComposer mergeMode="none" {...props} />
)

function Contents({
  look,
  subject,
  inspected,
  playhead,
  leader,
}: Omit<SceneProps, 'onOrbit' | 'onCreated'>): ReactNode {
  const scene = useThree((state) => state.scene)
  const get = useThree((state) => state.get)
  const isWebGPU = useIsWebGPU()
  const steps = [...look.layers, ...look.effects]
  const last = steps.findIndex(({ id }) => id === inspected)

  function draw(step: Step): ReactNode {
    const props = { ...step.props, ...(step.id === inspected && { view: 'mask' }), key: step.id } as Step['props']
    if (step.name.endsWith('Effect')) props.exclude = partsOf(scene, (props.exclude as string[]) ?? [])
    // A prop that is passed wins over the wind, even at its default.
    if (followsWind(step))
      for (const prop in step.props) if (isDefault(step, prop) && prop !== 'view') delete props[prop]
    for (const prop of textureProps(step).filter((prop) => liesOnUvs(step, prop))) {
      const texture = props[prop] as Texture
      if (texture.flipY !== 'map' in subject) Object.assign(texture, { flipY: !texture.flipY, needsUpdate: true })
    }
    const masks = step.masks.filter(isDrawable).map(draw)
    return createElement(componentOf(step, isWebGPU), props, ...(masks.length ? [masks] : []))
  }
  const [layers, effects] = [look.layers, look.effects].map((list) =>
    list.filter((step) => last < 0 || steps.indexOf(step) <= last).map(draw),
  )
  const [wind] = look.wind
  const maps = isToneMapped(look, subject)
  const isComposed = effects.length > 0
  const mapsFrame = maps && (isComposed ? last < 0 : isWebGPU)
  const [Composer, Mapping] = isWebGPU ? [webgpu.EffectComposer, webgpu.ToneMapping] : [WebGLComposer, ToneMapping]
  const mapping = mapsFrame && <Mapping key="tones" mode={ToneMappingMode.NEUTRAL} />
  // A composer that leaves puts back the tone mapping that it found, which may be another subject's.
  useEffect(() => {
    const { gl, invalidate } = get()
    if (!isComposed) gl.toneMapping = maps ? NeutralToneMapping : NoToneMapping
    invalidate()
  }, [get, isComposed, maps])

  return (
    <>
      <color attach="background" args={mapsFrame ? beforeToneMapping(look.background) : [look.background]} />
      {/* Preparing an environment takes a software renderer seconds, which the story's test can't spare. */}
      {look.lights === 'sun' || isTest ? <Sun /> : <Lights />}
      <group name={SUBJECT}>
        {'scene' in subject ? (
          <ModelView model={subject} look={look} playhead={playhead} leader={leader} />
        ) : (
          <PictureView picture={subject} material={look.material} />
        )}
        {wind ? createElement(componentOf(wind, isWebGPU), wind.props, layers) : layers}
      </group>
      {isComposed && (
        <Composer multisampling={4}>
          {effects.toSpliced(toneMappingPlace(look.effects.map(({ name }) => name)), 0, mapping)}
        </Composer>
      )}
    </>
  )
}

export function Scene({ onOrbit, onCreated, ...contents }: SceneProps): ReactNode {
  const { look, subject, leader } = contents
  const gl = { toneMapping: isToneMapped(look, subject) ? NeutralToneMapping : NoToneMapping }
  return (
    <Stage frameloop="demand" shadows="percentage" camera={{ fov: FOV }} gl={gl} onCreated={onCreated}>
      {look.projection === 'orthographic' && <Orthographic position={look.camera} />}
      {leader ? <Follow leader={leader} /> : <Orbit position={look.camera} onOrbit={onOrbit} />}
      <KeepAspect />
      <Contents {...contents} />
    </Stage>
  )
}
