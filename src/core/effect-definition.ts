// What the author of an effect writes.
import type { Camera, Object3D, Texture, Vector2, Vector4 } from 'three'
import type { Definition, Glsl, Head } from './definition.js'
import { clockOf, complete, type Clocked, type NoParameters, type Source } from './describe.js'
import type { Draw } from './draw.js'
import type { Inputs, Parameters, Values } from './parameters.js'
import * as shared from './shared-parameters.js'
import type { Target } from './target.js'

/** What an effect's `uniforms` may read. */
export interface Frame {
  /** Sure to be there only for an effect that reads depth. */
  camera: Camera
  /** In pixels. */
  size: Vector2
  /** The view depth that is stored as 0, if the depth buffer is logarithmic. */
  logarithmicFrom: 'eye' | 'near' | undefined
  multisampled: boolean
  /** Sends `dispose` when the effect frees what it has on the GPU. It may be drawn again afterwards. */
  lifetime: Draw['lifetime']
  /** @internal From `frame.uv` to `frame.texel`: a scale and an offset. */
  grid: Vector4
  /** @internal Unset: the scene that the excluded objects are in. */
  scene?: Object3D
  /** @internal Whether React has hidden the effect. */
  isHidden?: boolean
  /** @internal What shows of the excluded objects. */
  excluded: Texture
  /** @internal Whether `excluded` was drawn for this frame. */
  excludes: boolean
}

/** How small an effect has the scene drawn. */
export interface Texels {
  /** A texel's side in pixels, which is rounded to a whole number. */
  size: number
  /** Objects that move by whole texels. */
  snap?: readonly Target[]
}

/** An effect's whole definition. Any entry's `defineEffect` takes it. */
export interface EffectDefinition<P extends Parameters = Parameters> extends Definition<P, Frame> {
  glsl: {
    /** Functions. postprocessing doesn't rename global constants or structs when it merges effects, so have none. */
    head?: Head<P>
    /** Writes `frame.color`, which is linear and premultiplied by alpha, and `frame.mask`. */
    color: Glsl<P>
  }
  /** Whether it reads depth and other pixels than its own. Unset: as its body does at the default props. */
  readsDepth?: boolean
  /** Its body applies `$strength` itself, so the kit takes what it writes as it is. */
  appliesStrength?: boolean
  /** It works on colours as the screen shows them, so the kit's composer for WebGPU maps tones before it. */
  afterToneMapping?: boolean
  /** Has the scene drawn small and enlarged, before any effect runs. */
  texels?(props: Values<P>, frame: Frame): Texels
  /** Whether it leaves the frame as it is at these props. */
  isNoOp?(props: Values<P>): boolean
}

export type EffectParameters<P extends Parameters, Period> = P &
  shared.LookParameters &
  shared.ExclusionParameters &
  Clocked<Period>

/** What `defineEffect` takes. */
export type EffectSource<P extends Parameters, Period> = Source<
  EffectDefinition<EffectParameters<P, Period>>,
  P,
  Period
>

/** An effect's definition, tied to no renderer. Any entry's `defineEffect` takes it. */
export function describeEffect<
  Name extends string,
  P extends Parameters = NoParameters,
  Period extends number | undefined = undefined,
  const Given extends object = NoParameters,
>(
  source: EffectSource<P, Period> & {
    name: Name
    presets?: Given
  },
): Omit<EffectDefinition<EffectParameters<P, Period>>, 'presets'> & {
  kind: 'Effect'
  name: Name
  presets: Record<keyof Given, Inputs<EffectParameters<P, Period>>>
} {
  return complete(source, 'Effect', { ...shared.look, ...clockOf(source), ...shared.exclusion })
}
