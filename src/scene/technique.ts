// What `defineLayer` and `defineMask` do and are on either back end.
import { checkDefinition } from '../core/check-definition.js'
import type { LayerDefinition, MaskDefinition } from '../core/definition.js'
import type { AllMaskParameters, LayerParameters, LayerSource, MaskSource, NoParameters } from '../core/describe.js'
import { codeReader, textsOf } from '../core/glsl-code.js'
import { traceLine } from '../core/glsl-lines.js'
import { uniqueKey, type Backend, type LayerClass, type LayerTechnique, type Technique } from '../core/layer.js'
import type { MaskClass } from '../core/mask.js'
import { ParameterState } from '../core/parameter-state.js'
import type { Parameters } from '../core/parameters.js'
import { cullingHooks, rayHooks } from './hooks.js'
import { uniformsOf } from './surface-uniforms.js'

/** Two definitions that are nothing but equal text share their programs. */
function keyOf(definition: LayerDefinition | MaskDefinition): string {
  const { glsl = {}, tsl, uniforms, meshUniforms, parameters } = definition
  if (tsl || uniforms || meshUniforms || Object.values(glsl).some((code) => typeof code === 'function'))
    return uniqueKey()
  const types = Object.entries(parameters).map(([name, each]) => [name, each.glsl, each.isShared, each.isTarget])
  return JSON.stringify({ ...definition, parameters: types, presets: undefined })
}

/** What a definition needs in order to read the frame, or to draw a line. */
export interface FrameAccess extends Required<Pick<Technique, 'uniforms' | 'expand'>> {
  prepare(definition: LayerDefinition): LayerDefinition
}

/** Checks a definition, and gives it what both back ends need of it. */
export function techniqueOf(
  kind: 'Layer' | 'Mask',
  definition: LayerDefinition | MaskDefinition,
  backend: Backend,
  frame?: FrameAccess,
): Technique {
  if (frame) definition = frame.prepare(definition as LayerDefinition)
  checkDefinition(kind, definition)
  const { name, parameters, glsl, tsl } = definition
  const { uniforms, meshUniforms } = uniformsOf(definition)
  const technique = {
    ...definition,
    uniforms: { ...frame?.uniforms, ...uniforms },
    meshUniforms,
    expand: frame?.expand,
    backend,
    key: keyOf(backend.nodes ? definition : { ...definition, tsl: undefined }),
    glsl: backend.nodes && tsl ? undefined : glsl,
    codeOf: codeReader(),
    trace: (line, { values }) => traceLine(line, (stage) => textsOf(glsl ?? {}, stage, values)),
  } as Technique
  // A mistake then shows where the layer is defined, and not at its first draw.
  if (technique.glsl) technique.codeOf(new ParameterState(name + kind, parameters))
  return technique
}

/** The hooks that a layer needs besides those of its back end. */
export const sceneHooksOf = ({ hidesFromRays }: Pick<LayerDefinition, 'hidesFromRays'>): LayerTechnique['hooks'] =>
  hidesFromRays ? [cullingHooks, rayHooks] : [cullingHooks]

export interface DefineLayer {
  /**
   * Makes a class of layer from its props and its stages. It gets all that the kit's own have: `strength`, masks, `only`,
   * `blend`, stacking and shadows.
   */
  <P extends Parameters = NoParameters, Period extends number | undefined = undefined, M = unknown>(
    source: LayerSource<P, Period> & { methods?: M },
  ): LayerClass<LayerParameters<P, Period>, M>
}

export interface DefineMask {
  /** Makes a class of mask from its props and its one stage. It gets `invert` and `softness`, and goes on any layer. */
  <P extends Parameters = NoParameters, Period extends number | undefined = undefined>(
    source: MaskSource<P, Period>,
  ): MaskClass<AllMaskParameters<P, Period>>
}
