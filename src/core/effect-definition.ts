// What the author of an effect writes.
import type { Camera, Object3D, Texture, Vector2 } from 'three'
import type { Definition, Glsl, Head } from './definition.js'
import { clockOf, complete, type Clocked, type Source } from './describe.js'
import type { Inputs, Parameters, Values } from './parameters.js'
import * as shared from './shared-parameters.js'

/** What an effect's `uniforms` may read. */
export interface Frame {
  camera: Camera
  /** In pixels. */
  size: Vector2
  /** The view depth that is stored as 0, if the depth buffer is logarithmic. */
  logarithmicFrom: 'eye' | 'near' | undefined
  multisampled: boolean
  /** @internal Unset, it is the one that the excluded objects are in. */
  scene?: Object3D
  /** @internal Whether React has hidden the effect. */
  isHidden?: boolean
  /** @internal What shows of the excluded objects. */
  excluded: Texture
  /** @internal Whether that was drawn for this frame. */
  excludes: boolean
}

export interface EffectDefinition<P extends Parameters = Parameters> extends Definition<P, Frame> {
  glsl: {
    /** postprocessing renames functions but not global constants or structs, so a head must have none. */
    head?: Head<P>
    /**
     * Writes `frame.color`, which is premultiplied by alpha, and `frame.mask`. It reads `frame.uv`, and in
     * `frame.excluded` how much of the pixel will be put back for `exclude`.
     */
    color: Glsl<P>
  }
  /** Whether it reads `depthBuffer`, and other pixels of `inputBuffer` than its own. */
  readsDepth?: boolean
  /** Whether it leaves the frame as it is at these props. */
  isNoOp?(props: Values<P>): boolean
}

export type EffectParameters<P extends Parameters, Period> = P &
  shared.LookParameters &
  shared.ExclusionParameters &
  Clocked<Period>

export function describeEffect<
  Name extends string,
  P extends Parameters,
  Period extends number | undefined = undefined,
  const Given extends object = NoParameters,
>(
  source: Source<EffectDefinition<EffectParameters<P, Period>>, P, Period> & {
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
