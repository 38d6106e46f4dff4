import type { ReactNode } from 'react'
import {
  ColorMask,
  ColorNoiseLayer,
  DissolveMask,
  HatchLayer,
  OutlineLayer,
  RimLayer,
  SphereMask,
  TintLayer,
  ToonLayer,
} from 'rennet'
import type { Object3D } from 'three'

/** An art style is a few layers. Put one under a whole level, or with no props under a model. */
export type Style = (props: {
  /** The names of what gets no line round it, such as ground and grass. */
  unlined?: string[]
  /** The names of what is painted already, such as the sky. It takes a style's colours, but none of its marks. */
  backdrop?: string[]
  /** The size of a patch of paint. Unset: a share of the model's height. */
  brush?: { space: 'model' | 'object'; cells: number }
  /** What carries a light through the night. */
  lantern?: Object3D
}) => ReactNode

const Cel: Style = ({ unlined }) => (
  <>
    <ToonLayer steps={2} threshold={0.3} shadowColor="#5858c8" />
    <RimLayer color="#8a7650" width={0.42} softness={0} lightSide except={unlined} />
    <OutlineLayer color="#2a1830" width={0.003} except={unlined} />
  </>
)

const notRed = <ColorMask color="#e8283c" tolerance={0.1} invert />

// Black screentone on white, with red as a second ink. The overlay deepens the darks.
const Manga: Style = ({ unlined, backdrop }) => (
  <>
    <TintLayer color="white" blend="color">
      {notRed}
    </TintLayer>
    <TintLayer color="#777" blend="overlay" except={backdrop}>
      {notRed}
    </TintLayer>
    <ToonLayer steps={2} threshold={0.3} shadowColor="#444" specular={0} />
    <HatchLayer pattern="dots" space="screen" cells={170} ink="#111" paper="white" wash={0.1} except={backdrop}>
      {notRed}
    </HatchLayer>
    <OutlineLayer color="#111" width={0.0035} except={unlined} />
  </>
)

// A woodcut in few inks: greens print as ochre and blues as teal, under a block of indigo lines.
const Print: Style = ({ unlined, backdrop }) => (
  <>
    <TintLayer color="#ffc850" blend="color">
      <ColorMask color="#8cc85a" tolerance={0.36} />
    </TintLayer>
    <TintLayer color="#70b8b0" blend="color">
      <ColorMask color="#78b8f4" tolerance={0.36} />
    </TintLayer>
    <HatchLayer cells={130} ink="#16286c" paper="#fff4dc" wash={0.7} exposure={0.95} except={backdrop} />
    <OutlineLayer color="#16286c" width={0.003} except={unlined} />
  </>
)

// Warm and cool patches over drifting hues, violet strokes in the shade, and lines in each thing's own colour.
const Painterly: Style = ({ unlined, backdrop, brush = { space: 'model', cells: 14 } }) => (
  <>
    <ColorNoiseLayer {...brush} cells={brush.cells / 5} hue={0.25} value={0.12} except={backdrop} />
    <TintLayer color="#ffd8b0" blend="overlay" strength={0.5} except={backdrop}>
      <DissolveMask {...brush} progress={0.4} speed={0} />
    </TintLayer>
    <TintLayer color="#d0e0ff" blend="multiply" strength={0.5} except={backdrop}>
      <DissolveMask {...brush} cells={brush.cells * 1.4} progress={0.35} speed={0} />
    </TintLayer>
    <ToonLayer steps={3} softness={0.3} threshold={0.1} shadowColor="#5860e0" specular={0} gradient={1} />
    <HatchLayer cells={60} sketch={1} ink="#5048c8" strength={0.35} exposure={0.85} except={backdrop} />
    <OutlineLayer color="#a090c8" blend="multiply" width={0.002} except={unlined} />
  </>
)

const lamplight = { color: '#ffd34e', tolerance: 0.01 }

// Day for night: the sun still shines. Yellow glows, and all else turns blue, except round the lantern.
const Night: Style = ({ unlined, lantern }) => (
  <>
    <TintLayer color={lamplight.color} glow={1} except={unlined}>
      <ColorMask {...lamplight} />
    </TintLayer>
    <TintLayer color="#5064c8" blend="multiply">
      <ColorMask {...lamplight} invert />
      {lantern && <SphereMask center={lantern} radius={2} softness={1.6} invert />}
    </TintLayer>
    <ToonLayer steps={2} threshold={0.3} shadowColor="#181880" />
    <RimLayer color="#5880d0" width={0.45} softness={0.1} lightSide except={unlined} />
    <OutlineLayer color="#080820" width={0.0025} except={unlined} />
  </>
)

export const styles = { cel: Cel, manga: Manga, print: Print, painterly: Painterly, night: Night }
