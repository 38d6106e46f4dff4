import type { Meta, StoryObj } from '@storybook/react-vite'
import { OutlineLayer, ToonLayer } from 'rennet'
import { useTechniqueControls } from 'rennet/leva'
import { Studio } from './scenes/studio/Studio.js'
import { Bust, Portraits } from './scenes/workshop/Bust.js'
import { Flag, Sky } from './scenes/workshop/Flags.js'
import { matcaps } from './scenes/workshop/matcaps.js'
import { Projector } from './scenes/workshop/Projector.js'
import { fronds, Ruins } from './scenes/workshop/Ruins.js'
import { Piece, SHELF } from './scenes/workshop/Shelf.js'
import { CloudsLayer } from './snippets/own/clouds.js'
import cloudsSnippet from './snippets/own/clouds.tsx?raw'
import { DipMask } from './snippets/own/dip.js'
import dipSnippet from './snippets/own/dip.tsx?raw'
import { FaceLayer, ShineLayer } from './snippets/own/face.js'
import faceSnippet from './snippets/own/face.tsx?raw'
import { GoochLayer } from './snippets/own/gooch.js'
import goochSnippet from './snippets/own/gooch.tsx?raw'
import { HologramLayer } from './snippets/own/hologram.js'
import hologramSnippet from './snippets/own/hologram.tsx?raw'
import { MatcapLayer } from './snippets/own/matcap.js'
import matcapSnippet from './snippets/own/matcap.tsx?raw'
import { MossLayer } from './snippets/own/moss.js'
import mossSnippet from './snippets/own/moss.tsx?raw'
import { StripesLayer } from './snippets/own/stripes.js'
import stripesSnippet from './snippets/own/stripes.tsx?raw'
import { WaveLayer } from './snippets/own/wave.js'
import waveSnippet from './snippets/own/wave.tsx?raw'
import { documented } from './support/documented.js'
import { useStoryStore } from './support/index.js'

/** The examples of the manual's page "Write your own layer". Each is defined by the code below its picture. */
const meta: Meta = { title: 'Own layers' }
export default meta

/** A `color` stage. The vase has the same layer three times. */
export const Stripes: StoryObj = {
  ...documented(StripesLayer, stripesSnippet),
  render: function Story() {
    const initial = StripesLayer.definition.presets!.candy
    const props = useTechniqueControls(StripesLayer, { initial, store: useStoryStore() })
    return (
      <Studio width={7.2} height={3.6} floor={SHELF}>
        <Piece shape="vase" x={-2.3} label="stacked" color="#fff6e6">
          <StripesLayer ink="#0f3fb8" strength={0.78} speed={0} count={5} direction={[1, 1, 0]} />
          <StripesLayer ink="#0f3fb8" strength={0.78} speed={0} count={5} direction={[-1, 1, 0]} />
          <StripesLayer ink="#ff9a1e" speed={0} count={5} width={0.1} />
        </Piece>
        <Piece shape="knot" x={0} label="candy" color="#fff6f0">
          <StripesLayer {...props} />
        </Piece>
        <Piece shape="egg" x={2.3} label="width" color="#0b4f4a">
          <StripesLayer ink="#ffc247" count={11} width={0.22} direction={[-0.45, 1, 0.2]} speed={0} />
        </Piece>
      </Studio>
    )
  },
}

/** A `light` stage, which replaces the lighting with a picture of a ball. */
export const Matcap: StoryObj = {
  ...documented(MatcapLayer, matcapSnippet),
  render: function Story() {
    const props = useTechniqueControls(MatcapLayer, { initial: { map: matcaps.jade }, store: useStoryStore() })
    return (
      <Studio width={7.2} height={3.6} floor={SHELF}>
        <Piece shape="knot" x={-2.2} label="chrome">
          <MatcapLayer map={matcaps.sunset} />
        </Piece>
        <Piece shape="fox" x={0.15} label="jade">
          <MatcapLayer {...props} />
        </Piece>
        <Piece shape="vase" x={2.3} label="gold">
          <MatcapLayer map={matcaps.gold} />
        </Piece>
      </Studio>
    )
  },
}

/** A `lamp` stage and an `ambient` one, which take the place of the material's response to light. */
export const Gooch: StoryObj = {
  ...documented(GoochLayer, goochSnippet),
  render: function Story() {
    const props = useTechniqueControls(GoochLayer, { store: useStoryStore() })
    return (
      <Studio width={7.2} height={3.6} floor={SHELF}>
        <directionalLight position={[-6, 2, -1]} intensity={1.6} />
        <Piece shape="vase" x={-2.3} label="no layer" color="#c8c0b8" />
        <Piece shape="knot" x={0} label="cool to warm" color="#c8c0b8">
          <GoochLayer {...props} />
        </Piece>
        <Piece shape="egg" x={2.3} label="other colours" color="#c8c0b8">
          <GoochLayer cool="#a01070" warm="#60f0c0" />
        </Piece>
      </Studio>
    )
  },
}

/** A `normal` stage makes the cushions, and a `color` stage paints them. The stones have no UVs. */
export const Moss: StoryObj = {
  ...documented(MossLayer, mossSnippet),
  render: function Story() {
    const props = useTechniqueControls(MossLayer, { initial: { map: fronds }, store: useStoryStore() })
    return (
      <Ruins>
        <MossLayer {...props} />
      </Ruins>
    )
  },
}

/** A `shadow` stage takes away the sun's light, and leaves the sky's. */
export const Clouds: StoryObj = {
  ...documented(CloudsLayer, cloudsSnippet),
  render: function Story() {
    const props = useTechniqueControls(CloudsLayer, { initial: { size: 2, cover: 0.55 }, store: useStoryStore() })
    return (
      <Ruins>
        <CloudsLayer {...props} />
      </Ruins>
    )
  },
}

/** A `normal` stage shades the head as a ball that follows its bone, so Toon draws one clean edge. */
export const Face: StoryObj = {
  ...documented(FaceLayer, faceSnippet),
  render: function Story() {
    const props = useTechniqueControls(FaceLayer, { initial: { lift: 0.7 }, store: useStoryStore() })
    const cel = (
      <>
        <ToonLayer steps={2} threshold={0.3} shadowColor="#cf88a8" specular={0} />
        <OutlineLayer color="#35142e" />
      </>
    )
    return (
      <Portraits>
        <Bust x={-1.75} label="Toon alone" layers={() => cel} />
        <Bust
          x={1.75}
          label="with Face and Shine"
          layers={(head) => (
            <>
              <FaceLayer {...props} head={head} only={['Face', 'Hair']} />
              {cel}
              <ShineLayer only="Hair" />
            </>
          )}
        />
      </Portraits>
    )
  },
}

/** A `vertex` stage. The stripes stay on the cloth, and the shadows follow it. */
export const Wave: StoryObj = {
  ...documented(WaveLayer, waveSnippet),
  render: function Story() {
    const props = useTechniqueControls(WaveLayer, { initial: { height: 0.11, speed: 3.5 }, store: useStoryStore() })
    return (
      <Sky>
        <Flag cut="swallowtail" position={[-3.1, 1.6, -0.5]} color="#ffc233">
          <WaveLayer {...props} />
          <StripesLayer ink="#14306b" count={2.2} direction={[1, 0.8, 0]} speed={0} />
        </Flag>
        <Flag cut="flag" position={[-1.5, -1.15, 1]} color="#fff8ec">
          <WaveLayer {...props} ripples={1.2 * (props.ripples ?? 4)} />
          <StripesLayer ink="#d81e3c" count={4} speed={0} />
        </Flag>
        <Flag cut="pennant" position={[1.05, 0.9, -0.5]} color="#fff8ec">
          <WaveLayer {...props} ripples={1.35 * (props.ripples ?? 4)} />
          <StripesLayer ink="#0a9a86" count={1.6} direction={[1, 0, 0]} speed={0} />
        </Flag>
      </Sky>
    )
  },
}

/** A Godot shader, ported: a `coverage` stage cuts the lines, and a `light` stage makes it unshaded. */
export const Hologram: StoryObj = {
  ...documented(HologramLayer, hologramSnippet),
  render: function Story() {
    const props = useTechniqueControls(HologramLayer, { store: useStoryStore() })
    return (
      <Projector>
        <HologramLayer {...props} />
      </Projector>
    )
  },
}

/** A mask of your own goes in any layer. This one dips the pieces in the matcap. */
export const Dip: StoryObj = {
  ...documented(DipMask, dipSnippet),
  render: function Story() {
    const props = useTechniqueControls(DipMask, { initial: { level: 0.45, softness: 0 }, store: useStoryStore() })
    const gilding = (
      <MatcapLayer map={matcaps.gold}>
        <DipMask {...props} />
      </MatcapLayer>
    )
    return (
      <Studio width={7.2} height={3.6} floor={SHELF}>
        <Piece shape="vase" x={-2.3} label="vase" color="#12307a">
          {gilding}
        </Piece>
        <Piece shape="knot" x={0} label="knot" color="#8f0a26">
          {gilding}
        </Piece>
        <Piece shape="egg" x={2.3} label="invert" color="#f6efe4">
          <MatcapLayer map={matcaps.gold}>
            <DipMask {...props} invert={!props.invert} />
          </MatcapLayer>
        </Piece>
      </Studio>
    )
  },
}
