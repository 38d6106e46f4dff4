import type { LayerDefinition, MaskDefinition, WithMethods } from '../core/definition.js'
import { createClass, Layer, TECHNIQUE, type Code, type LayerClass } from '../core/layer.js'
import { combineOf, Mask, warnOfVertexStage, type MaskClass } from '../core/mask.js'
import { STATE } from '../core/parameter-state.js'
import type { Parameters } from '../core/parameters.js'
import { fieldsIn, fieldsOf, FRAGMENT_STAGES, STAGES, writtenIn, type Stage } from '../core/stages.js'
import { sceneHooksOf, techniqueOf, type FrameAccess } from '../scene/technique.js'
import { reachCustomShaders } from './custom.js'
import { drawHooks, firstCompileHooks, webgl } from './hooks.js'
import { fetchingWith, lightingParts } from './lamps.js'
import { withMasks, type MaskShader } from './layer-class.js'
import type { ShaderPart } from './part.js'
import { shape } from './shape.js'
import { fieldsAt } from './surface-fields.js'
import { ifFinite, onSurface, stageParts } from './surface.js'

/** For `coversMap`: skips the fetch of a map that can't show. */
const skipsMap: ShaderPart = {
  fragmentHead: `
    vec4 $rnFetch(sampler2D map, vec2 at, float bias) { return texture(map, at, bias); }
    vec4 $rnFetch(sampler2D map, vec2 at) { return $rnHidesMap ? vec4(1.0) : texture(map, at); }`,
  wrapChunk: (editor, prefix) => fetchingWith(editor, 'map_fragment', `${prefix}rnFetch`),
}

const headParts = (code: Code, head: 'vertexHead' | 'fragmentHead'): ShaderPart[] =>
  code[head].map((text) => ({ [head]: text }))

const END = '// The rest is left out.'

/** Without a `light` stage, a buffer is written before any lighting, and the compiler is spared the rest. */
function outputParts(parts: ShaderPart[], { stages }: Code): ShaderPart[] {
  if (stages.light) return parts
  const wrapChunk: ShaderPart['wrapChunk'] = ({ shader }) =>
    void (shader.fragmentShader = shader.fragmentShader.replace(END, '#if 0').replace(/}\s*$/, '\n#endif\n}'))
  return [...parts.map(({ output, ...rest }) => ({ ...rest, color: output })), { color: END, output: ' ', wrapChunk }]
}

function layerParts(layer: Layer): ShaderPart[] {
  const { values } = layer[STATE]
  const code = layer[TECHNIQUE].codeOf(layer[STATE])
  const stages = STAGES.flatMap((stage) => {
    const text = code.stages[stage]
    if (!text) return []
    const written = writtenIn(text, stage, stage === 'vertex' ? code.vertexHead : code.fragmentHead)
    const partsOf = stage === 'shadow' || stage === 'lamp' || stage === 'ambient' ? lightingParts : stageParts
    const parts = partsOf(layer, stage, text, fieldsAt(stage, values.space), written)
    return stage === 'output' ? outputParts(parts, code) : parts
  })
  const skips = layer[TECHNIQUE].coversMap && (values.blend ?? 'normal') === 'normal'
  return [skips ? skipsMap : {}, ...headParts(code, 'vertexHead'), ...headParts(code, 'fragmentHead'), ...stages]
}

/** A vertex has no neighbours, so nothing changes across it. */
const NO_SLOPES = ['fwidth', 'dFdx', 'dFdy'].map((name) => `#define ${name}(x) ((x) * 0.0)`).join('\n')

const OPERATORS = { multiply: '*', add: '+', subtract: '-' }

const maskParts: MaskShader = (mask, layer, own) => {
  const { parameters, values } = mask[STATE]
  const code = mask[TECHNIQUE].codeOf(mask[STATE])
  const { mask: text = '', varyings } = code.stages
  const steepen = 'rn_value = saturate(0.5 + (rn_value - 0.5) / max(max($softness, min(fwidth(rn_value), 1.0)), 1e-6));'
  const combine = combineOf(mask, layer)
  const write = (): string => `
    float rn_value = saturate(${ifFinite('mask', '0.0')});
    ${parameters.softness.isShared ? steepen : ''}
    $$rnMasks ${OPERATORS[combine]}= $invert ? 1.0 - rn_value : rn_value;
    ${combine === 'multiply' ? '' : '$$rnMasks = saturate($$rnMasks);'}`
  // `surface` has only the fields that the code names, and a body may never name `mask`.
  const body = `${text}\nsurface.mask;`
  const run = (stage: Stage): ShaderPart[] =>
    onSurface(stage, body, { ...fieldsAt(stage, values.space), mask: { at: '1.0' } }, ['mask'], write)
  const has = (stage: Stage): boolean => own.some((part) => part[stage])

  const parts: ShaderPart[] = []
  const isMissing = (name: string): boolean =>
    name === 'place' ? values.space === 'screen' : name !== 'mask' && !fieldsOf('vertex').includes(name)
  const missing = fieldsIn(text).find(isMissing)
  if (has('vertex') && missing) warnOfVertexStage(mask, layer, missing === 'place' ? 'screen' : missing)
  const aimsVertex = has('vertex') && !missing
  if (aimsVertex || varyings) parts.push({ vertexHead: NO_SLOPES }, ...headParts(code, 'vertexHead'))
  if (varyings) parts.push(...onSurface('varyings', varyings, fieldsAt('varyings'), [], String))
  if (aimsVertex) parts.push(...run('vertex'))
  // The mask runs once, in the layer's first fragment stage. The later stages use that value.
  const first = FRAGMENT_STAGES.find(has) ?? (layer[STATE].values.view === 'mask' ? 'color' : undefined)
  if (first) parts.push(...headParts(code, 'fragmentHead'), ...run(first))
  return parts.map((part) => ({ ...part, mask }))
}

export function layerClassOf<P extends Parameters, M>(
  definition: WithMethods<P, M>,
  frame?: FrameAccess,
): LayerClass<P, M> {
  const { glsl } = definition
  reachCustomShaders()
  return createClass(Layer, 'Layer', definition, {
    ...techniqueOf('Layer', definition as LayerDefinition, webgl, frame),
    hooks: [drawHooks, firstCompileHooks, ...sceneHooksOf(definition as LayerDefinition)],
    shape: glsl?.vertex || glsl?.map || glsl?.coverage ? shape : undefined,
    reachesCustom: !!(glsl?.vertex || glsl?.coverage),
    shader: glsl && ((layer: Layer) => withMasks(layer, layerParts(layer))),
  })
}

export const maskClassOf = <P extends Parameters>(definition: MaskDefinition<P>, frame?: FrameAccess): MaskClass<P> =>
  createClass(Mask, 'Mask', definition, {
    ...techniqueOf('Mask', definition as MaskDefinition, webgl, frame),
    shader: definition.glsl && maskParts,
  })
