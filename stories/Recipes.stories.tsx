import { animated, useSpring } from '@react-spring/three'
import { useThree, type ThreeEvent } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useControls } from 'leva'
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react'
import {
  AttributeMask,
  ColorMask,
  DissolveLayer,
  DissolveMask,
  FacingMask,
  HighlightLayer,
  highlightPresets,
  IridescentLayer,
  PlaneMask,
  RennetLayer,
  rennetPresets,
  SphereMask,
  TintLayer,
  tintPresets,
  type DissolveMaskProps,
  type SphereMaskProps,
  type TintLayerProps,
} from 'rennet'
import { DoubleSide, type Group } from 'three'
import { dance } from './scenes/fox/dance.js'
import { Fox } from './scenes/fox/Fox.js'
import type { Bones } from './scenes/fox/rig.js'
import { parts, type PartName } from './scenes/headphones/createHeadphones.js'
import { Headphones } from './scenes/headphones/Headphones.js'
import { Backdrop, CRIMSON, Ghosts, Paladin, Player, Shrine, STEEL, Walls } from './scenes/quest/index.js'
import { Fort, Patrol } from './scenes/skirmish/Fort.js'
import { StillLife } from './scenes/studio/StillLife.js'
import { Studio } from './scenes/studio/Studio.js'
import coatSnippet from './snippets/recipes/coat.tsx?raw'
import configuratorSnippet from './snippets/recipes/configurator.tsx?raw'
import hitFlashSnippet from './snippets/recipes/hit-flash.tsx?raw'
import hordeSnippet from './snippets/recipes/horde.tsx?raw'
import petrifySnippet from './snippets/recipes/petrify.tsx?raw'
import pointerSnippet from './snippets/recipes/pointer.tsx?raw'
import snowSnippet from './snippets/recipes/snow.tsx?raw'
import swapSnippet from './snippets/recipes/swap.tsx?raw'
import teamSnippet from './snippets/recipes/team.tsx?raw'
import throughWallsSnippet from './snippets/recipes/through-walls.tsx?raw'
import windowSnippet from './snippets/recipes/window.tsx?raw'
import { Choices } from './support/Choices.js'
import { Diorama } from './support/Diorama.js'
import { documentedAll } from './support/documented.js'
import { Caption, Label, useStoryStore } from './support/index.js'
import { PingPong, PlaybackHint, usePlayback } from './support/playback.js'
import { useTuned } from './support/useTuned.js'

/** Things that games and shops ask for, each made of a layer and a mask or two. */
const meta: Meta = { title: 'Recipes' }
export default meta

const UP = [0, 1, 0] as const
const ARCTIC = { fur: '#b8c8ec', cream: '#ffffff', dark: '#2c3458', scarf: '#1fa5a0' }
const waltz = (bones: Bones, seconds: number): void => dance(bones, seconds)
const AnimatedTint = animated(TintLayer)
const AnimatedSphere = animated(SphereMask)

/** Hands its child a `progress` that runs to and fro while `playing`. */
function Sweep(props: {
  from?: number
  path?: string
  playing: boolean
  children: (progress: number) => ReactNode
}): ReactNode {
  const { from = 0, path, playing, children } = props
  const [progress, setProgress] = useState(from)
  const target = useMemo(
    () => ({ current: Object.defineProperty({ progress: 0 }, 'progress', { set: setProgress }) }),
    [],
  )
  return (
    <>
      {children(playing ? progress : from)}
      {playing && <PingPong target={target} from={from} path={path} seconds={10} />}
    </>
  )
}

type VictimProps = TintLayerProps & { x: number; label: string; hits: number; onHit: () => void }

function Victim({ x, label, hits, onHit, strength = 1, ...tint }: VictimProps): ReactNode {
  const [{ flash, reel }] = useSpring(() => ({ flash: 0, reel: 0 }))
  useEffect(() => {
    if (!hits) return
    flash.start({ from: 1, to: 0, config: { tension: 60, friction: 14, clamp: true } })
    reel.start({ from: 0.22, to: 0, config: { tension: 260, friction: 9 } })
  }, [hits, flash, reel])
  return (
    <group position-x={x}>
      <animated.group rotation-z={reel}>
        <Paladin>
          <AnimatedTint {...tint} strength={flash.to((share) => share * strength)} />
        </Paladin>
      </animated.group>
      <mesh visible={false} position-y={1.1} onPointerDown={onHit}>
        <boxGeometry args={[1.6, 2.2, 1]} />
      </mesh>
      <Label position={[0, 0, 1.3]}>{label}</Label>
    </group>
  )
}

const blows = ['flash', 'hurt', 'rim'] as const
type Blow = (typeof blows)[number]

/** A spring drives the `strength` of a `TintLayer`, with no render. An inverted `FacingMask` keeps the third to the outline. */
export const HitFlash: StoryObj = {
  name: 'Hit flash',
  ...documentedAll(['TintLayer', 'FacingMask'], hitFlashSnippet),
  render: function Story() {
    const flash = useTuned('TintLayer', tintPresets.flash, { folder: 'flash' })
    const hurt = useTuned('TintLayer', tintPresets.hurt, { folder: 'hurt' })
    const rim = useTuned('FacingMask', { invert: true, angle: 0.8, softness: 0.7 }, { folder: 'rim' })
    const [hits, setHits] = useState({ flash: 0, hurt: 0, rim: 0 })
    const [sparring, setSparring] = useState(true)
    const hit = (blow: Blow): void => setHits((before) => ({ ...before, [blow]: before[blow] + 1 }))
    const strike = (blow: Blow): void => {
      setSparring(false)
      hit(blow)
    }
    useEffect(() => {
      if (!sparring) return
      let turn = 0
      const timer = setInterval(() => hit(blows[turn++ % blows.length]), 1000)
      return () => clearInterval(timer)
    }, [sparring])
    const victim = (blow: Blow) => ({ label: blow, hits: hits[blow], onHit: () => strike(blow) })
    return (
      <>
        <Backdrop mood="dusk" width={6.4} height={3.7} lookAt={1}>
          <Victim x={-1.95} {...victim('flash')} {...flash} />
          <Victim x={0} {...victim('hurt')} {...hurt} />
          <Victim x={1.95} {...victim('rim')} color="#5ff0ff" glow={1.5}>
            <FacingMask {...rim} />
          </Victim>
        </Backdrop>
        <Caption>
          Hit a fox, or press <Choices names={[...blows]} onPick={strike} />
        </Caption>
      </>
    )
  },
}

const covers = {
  snow: { mood: 'winter', color: '#f4f8ff', angle: 0.75 },
  moss: { mood: 'forest', color: '#62893a', angle: 0.7 },
} as const

/** One `TintLayer` covers what faces up. A second reaches further down, through the holes of a `DissolveMask`. */
export const SnowAndMoss: StoryObj = {
  name: 'Snow and moss',
  ...documentedAll(['TintLayer', 'FacingMask', 'DissolveMask'], snowSnippet),
  render: function Story() {
    const [cover, setCover] = useState<keyof typeof covers>('snow')
    const { mood, color, angle } = covers[cover]
    const store = useStoryStore()
    // The cover that is already picked puts back what has been tuned since.
    function pick(name: keyof typeof covers): void {
      setCover(name)
      store.set({ 'TintLayer.color': covers[name].color, 'FacingMask.angle': covers[name].angle }, false)
    }
    const facing = useTuned('FacingMask', { direction: UP, angle, softness: 0.05 })
    const tint = useTuned('TintLayer', { color })
    const rags = useTuned('DissolveMask', { space: 'world', cells: 15, progress: 0.5, speed: 0 })
    return (
      <>
        <Backdrop mood={mood} width={7.8} height={7.2} lookAt={0.25} pitch={0.3} floor={false}>
          <Shrine>
            <TintLayer {...tint}>
              <FacingMask {...facing} />
            </TintLayer>
            <TintLayer {...tint}>
              <FacingMask {...facing} angle={facing.angle! + 0.35} softness={0.25} />
              <DissolveMask {...rags} />
            </TintLayer>
          </Shrine>
        </Backdrop>
        <Caption>
          <Choices names={['snow', 'moss']} picked={cover} onPick={pick} />
        </Caption>
      </>
    )
  },
}

function Statue(props: { x: number; tint: TintLayerProps; glow: string; front: DissolveMaskProps }): ReactNode {
  const { x, tint, glow, front } = props
  // The dance slows to a halt as the front climbs.
  const dancer = useRef({ beat: 0.4 + x / 2.4, seconds: 0 }).current
  return (
    <Paladin
      position={[x, 0, 0]}
      pose={(bones, seconds) => {
        dancer.beat += Math.min(seconds - dancer.seconds, 0.1) * 1.6 * Math.max(1 - front.progress! / 0.7, 0)
        dancer.seconds = seconds
        dance(bones, dancer.beat)
      }}
    >
      <TintLayer {...tint}>
        <DissolveMask {...front} />
      </TintLayer>
      <TintLayer color={glow} glow={12}>
        <DissolveMask {...front} softness={0.5} />
        <DissolveMask {...front} softness={0.5} invert />
      </TintLayer>
    </Paladin>
  )
}

/** A `DissolveMask` carries the tint upwards. A soft copy of it, times its own inverse, is left only along the front. */
export const StoneAndIce: StoryObj = {
  name: 'Stone and ice',
  ...documentedAll(['TintLayer', 'DissolveMask'], petrifySnippet),
  render: function Story() {
    const wipe = { shape: 'wipe', direction: UP, space: 'model', cells: 20, spread: 0.08, speed: 0 } as const
    const front = useTuned('DissolveMask', { ...wipe, progress: 0.36 })
    const stone = useTuned('TintLayer', tintPresets.stone, { folder: 'stone' })
    const ice = useTuned('TintLayer', tintPresets.frozen, { folder: 'ice' })
    const playback = usePlayback('DissolveMask.progress')
    return (
      <>
        <Backdrop mood="night" width={4.7} height={3.1} bloom>
          <Sweep from={front.progress} playing={playback.playing}>
            {(progress) => (
              <>
                <Statue x={-1.15} tint={stone} glow="#ff5a0a" front={{ ...front, progress }} />
                <Statue x={1.15} tint={ice} glow="#0a90ff" front={{ ...front, progress }} />
              </>
            )}
          </Sweep>
        </Backdrop>
        <Caption>
          <PlaybackHint {...playback} />
        </Caption>
      </>
    )
  },
}

/** `only` picks the parts by name, a `ColorMask` spares their gold and their plume, and `blend` keeps the engraving. */
export const IridescentArmour: StoryObj = {
  name: 'Iridescent armour',
  ...documentedAll(['IridescentLayer', 'ColorMask'], coatSnippet),
  render: function Story() {
    const colors = ['#18b8e8', '#5a50f0', '#e050c0', '#f0b040', '#30d8a0']
    const coat = useTuned('IridescentLayer', { colors, blend: 'color', bands: 1.2, power: 0.7, relief: 0, glow: 0.3 })
    const steel = useTuned('ColorMask', { color: STEEL })
    return (
      <Backdrop mood="dusk" width={4.4} height={3.1} lookAt={1.05}>
        <Paladin position={[-1.05, 0, 0]} rotation={[0, 0.25, 0]} />
        <Paladin position={[1.05, 0, 0]} rotation={[0, -0.15, 0]}>
          <IridescentLayer only={/Helmet|Body|Arm/} {...coat}>
            <ColorMask {...steel} />
          </IridescentLayer>
        </Paladin>
        <Label position={[-1.05, 0, 0.9]}>as loaded</Label>
        <Label position={[1.05, 0, 0.9]}>coated</Label>
      </Backdrop>
    )
  },
}

/** The screen's unit is its height, so the hole shrinks with the scene in a narrow picture. */
function Peephole({ radius = 1, ...props }: SphereMaskProps): ReactNode {
  const fit = useThree(({ size }) => Math.min(size.width / size.height / 1.15, 1))
  return <SphereMask {...props} radius={props.space === 'screen' ? radius * fit : radius} />
}

/** A `SphereMask` on the screen follows the player. A `PlaneMask` spares the walls behind. */
export const WindowInTheWalls: StoryObj = {
  name: 'Window in the walls',
  ...documentedAll(['DissolveLayer', 'SphereMask', 'PlaneMask'], windowSnippet),
  render: function Story() {
    const player = useRef<Group>(null)
    const hole = useTuned('SphereMask', { space: 'screen', radius: 0.2, softness: 0.25 }, { driven: 'center' })
    const nearer = useTuned('PlaneMask', { direction: [0, 0, 1] }, { driven: 'origin' })
    const edge = { edgeWidth: 0.3, edgeColor: '#ffb050', glow: 1.5 }
    const dissolve = useTuned('DissolveLayer', { progress: 1, space: 'screen', cells: 50, ...edge })
    return (
      <>
        <Backdrop mood="moonlit" width={8.5} height={7} pitch={0.36} lookAt={1.6}>
          <Player chest={player} />
          <Walls>
            <DissolveLayer {...dissolve}>
              <Peephole {...hole} center={player} />
              <PlaneMask {...nearer} origin={player} />
            </DissolveLayer>
          </Walls>
        </Backdrop>
        <Caption>Click to walk there, or use the arrow keys.</Caption>
      </>
    )
  },
}

function Spreading({ radius: full = 1, layer, ...props }: SphereMaskProps & { layer: object }): ReactNode {
  const mask = useRef<SphereMask>(null)
  const [{ grown }] = useSpring(() => ({ grown: 1, config: { tension: 90 } }))
  return (
    <group
      onPointerMove={(event) => {
        event.stopPropagation()
        mask.current!.center = event.point
        grown.start(1)
      }}
      onPointerDown={(event) => {
        event.stopPropagation()
        mask.current!.center = event.point
        grown.start({ from: 0, to: 1 })
      }}
    >
      <StillLife position={[0, -1, 0]} label="" />
      <RennetLayer {...layer}>
        <AnimatedSphere ref={mask} {...props} center={[-0.1, 0.1, 0.3]} radius={grown.to((share) => share * full)} />
      </RennetLayer>
    </group>
  )
}

/** Each pointer event moves a `SphereMask` through its ref, and a spring grows its radius. */
export const RennetFromThePointer: StoryObj = {
  name: 'Rennet from the pointer',
  ...documentedAll(['RennetLayer', 'SphereMask'], pointerSnippet),
  render: function Story() {
    const sphere = useTuned('SphereMask', { radius: 0.8, softness: 0.6 }, { driven: 'center' })
    const layer = useTuned('RennetLayer', { ...rennetPresets.oxide, glow: 0.3 })
    return (
      <>
        <Studio width={3.8} height={3.7} floor={-1.25}>
          <Spreading {...sphere} layer={layer} />
        </Studio>
        <Caption>Point at the still life, or tap it.</Caption>
      </>
    )
  },
}

/** The ghosts are one draw. An `AttributeMask` scales the dissolve's `progress` by a number that each instance has. */
export const AThousandEnemies: StoryObj = {
  name: 'A thousand enemies',
  ...documentedAll(['DissolveLayer', 'AttributeMask'], hordeSnippet),
  render: function Story() {
    const dissolve = useTuned('DissolveLayer', { progress: 1, space: 'model', cells: 7, edgeWidth: 0.2, glow: 5 })
    const death = useTuned('AttributeMask', { name: 'death' })
    return (
      <>
        <Backdrop mood="night" width={13} height={9} pitch={0.55} lookAt={0.3} bloom>
          <Paladin pose={waltz} />
          <Ghosts>
            <DissolveLayer {...dissolve}>
              <AttributeMask {...death} />
            </DissolveLayer>
          </Ghosts>
        </Backdrop>
        <Caption>Sweep the pointer through them.</Caption>
      </>
    )
  },
}

/** Both wear the same dissolve and the same `PlaneMask`, and one has `invert`. Each is there exactly where the other is not. */
export const TradingPlaces: StoryObj = {
  name: 'Trading places',
  ...documentedAll(['DissolveLayer', 'PlaneMask'], swapSnippet),
  render: function Story() {
    const edge = { edgeWidth: 0.2, edgeColor: '#30d8ff', glow: 5 }
    const store = useStoryStore()
    const { progress: from } = useControls('Seam', { progress: { value: 0.42, min: 0, max: 1 } }, { store })
    const originAt = (progress: number): [number, number, number] => [3.4 * progress - 1.7, 0, 0]
    const dissolve = useTuned(
      'DissolveLayer',
      { progress: 1, space: 'world', cells: 16, ...edge },
      { driven: 'invert' },
    )
    const plane = useTuned('PlaneMask', { origin: originAt(from), direction: [-1, 0.3, 0], softness: 0.25 })
    const playback = usePlayback('Seam.progress')
    const seam = (progress: number, invert: boolean): ReactNode => (
      <DissolveLayer {...dissolve} invert={invert}>
        <PlaneMask {...plane} {...(playback.playing && { origin: originAt(progress) })} />
      </DissolveLayer>
    )
    return (
      <>
        <Backdrop mood="night" width={2.8} height={2.9} bloom>
          <Sweep from={from} path="Seam.progress" playing={playback.playing}>
            {(progress) => (
              <>
                <Fox colors={ARCTIC} pose={waltz}>
                  <meshStandardMaterial vertexColors side={DoubleSide} roughness={0.6} />
                  {seam(progress, false)}
                </Fox>
                <Paladin pose={waltz}>{seam(progress, true)}</Paladin>
              </>
            )}
          </Sweep>
        </Backdrop>
        <Caption>
          <PlaybackHint {...playback} />
        </Caption>
      </>
    )
  },
}

/** A `ColorMask` finds every shade of the crimson that the model came in, and `blend="color"` keeps those shades. */
export const TeamColours: StoryObj = {
  name: 'Team colours',
  ...documentedAll(['TintLayer', 'ColorMask'], teamSnippet),
  render: function Story() {
    const key = useTuned('ColorMask', { color: CRIMSON })
    const tint = useTuned('TintLayer', { color: '#2a6cff', blend: 'color' })
    return (
      <Backdrop mood="dusk" width={7.7} height={3.6}>
        <Paladin position={[-2.6, 0, 0]} rotation={[0, 0.2, 0]} />
        <Label position={[-2.6, 0, 1.3]}>as loaded</Label>
        {[tint.color, '#18b060', '#a040f0'].map((color, index) => (
          <Paladin key={index} position={[1.75 * index - 0.85, 0, 0]} rotation={[0, -0.15 * index, 0]}>
            <TintLayer {...tint} color={color}>
              <ColorMask {...key} />
            </TintLayer>
          </Paladin>
        ))}
      </Backdrop>
    )
  },
}

const paints = { coral: '#f0684c', cream: '#f4e6cc', teal: '#2aa0a0', gold: '#e0b050', slate: '#38405c' }
type Paint = keyof typeof paints

/** Two `HighlightLayer`s follow the part under the pointer and the picked one. With `only={null}`, one reaches nothing. */
export const ProductConfigurator: StoryObj = {
  name: 'Product configurator',
  ...documentedAll(['HighlightLayer'], configuratorSnippet),
  render: function Story() {
    const hover = useTuned('HighlightLayer', highlightPresets.hover, { folder: 'hovered' })
    const pick = useTuned('HighlightLayer', {}, { folder: 'picked' })
    const [hovered, setHovered] = useState<PartName | null>(null)
    const [picked, setPicked] = useState<PartName | null>('shells')
    const { cream, teal, slate } = paints
    const [colors, setColors] = useState({ band: cream, frame: slate, shells: teal, rings: slate, cushions: cream })
    const names = Object.keys(paints) as Paint[]
    const partAt = (event: ThreeEvent<MouseEvent>): PartName => {
      event.stopPropagation()
      return event.object.name as PartName
    }
    return (
      <>
        <Diorama background="#747d9e" width={3.6} height={4} lookAt={-0.3} from={[0.75, 0.2, 1]}>
          <Headphones
            colors={colors}
            onPointerMove={(event) => setHovered(partAt(event))}
            onPointerOut={() => setHovered(null)}
            onClick={(event) => event.delta < 4 && setPicked(partAt(event))}
            onPointerMissed={() => setPicked(null)}
          >
            <HighlightLayer {...hover} only={hovered === picked ? null : hovered} />
            <HighlightLayer {...pick} only={picked} />
          </Headphones>
        </Diorama>
        <Caption>
          <Choices names={parts} picked={picked} onPick={setPicked} onPoint={setHovered} />
          <br />
          {picked ? (
            <Choices
              names={names}
              picked={names.find((name) => paints[name] === colors[picked])}
              onPick={(name) => setColors({ ...colors, [picked]: paints[name] })}
            />
          ) : (
            'Pick a part to paint it.'
          )}
        </Caption>
      </>
    )
  },
}

/** Each team has a `HighlightLayer`, whose `hiddenColor` fills what the fort hides. Both share one set of passes. */
export const TeamsThroughWalls: StoryObj = {
  name: 'Teams through walls',
  ...documentedAll(['HighlightLayer'], throughWallsSnippet),
  render: function Story() {
    const blue = useTuned(
      'HighlightLayer',
      { color: '#d8f4ff', width: 0.002, hiddenColor: '#2f7fe0' },
      { folder: 'blue' },
    )
    const red = useTuned(
      'HighlightLayer',
      { color: '#ffe0d8', width: 0.002, hiddenColor: '#e8403c' },
      { folder: 'red' },
    )
    const [sight, setSight] = useState<'both teams' | 'blue only' | 'neither'>('both teams')
    return (
      <>
        <Diorama background="#2c3850" width={16.5} height={10} lookAt={0.4} from={[0.45, 0.6, 1]} moving>
          <Fort />
          <Patrol color="#2f6fe0" radius={2.2} pace={0.5}>
            {sight !== 'neither' && <HighlightLayer {...blue} />}
          </Patrol>
          <Patrol color="#e0342c" radius={5.4} pace={-0.7}>
            {sight === 'both teams' && <HighlightLayer {...red} />}
          </Patrol>
        </Diorama>
        <Caption>
          See <Choices names={['both teams', 'blue only', 'neither']} picked={sight} onPick={setSight} />
        </Caption>
      </>
    )
  },
}
