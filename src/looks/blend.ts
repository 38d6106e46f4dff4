// Looks replace each other. Where several reach one mesh, these helpers go round their layers:
//
//   weigh A, weigh B, open, A's layers, close, open, B's layers, close
//
// A weigher notes how far its look takes over at each place. An opener gives a look the surface as it was before any of
// them, and a closer mixes the result into theirs. What no closer can undo, such as light from lamps, is scaled by a mask.
import { Vector4 } from 'three'
import weights from '../../shaders/lib/looks.glsl'
import type { LayerDefinition, MaskDefinition } from '../core/definition.js'
import { describeLayer, describeMask } from '../core/describe.js'
import type { Draw, MeshDraw } from '../core/draw.js'
import { LOOK, looksIn, TECHNIQUE, type Layer } from '../core/layer.js'
import { STATE } from '../core/parameter-state.js'
import { flag } from '../core/parameters.js'
import { assigns, REFLECTED, typeOf, type Stage } from '../core/stages.js'

/** A layer's stages: their GLSL, or their `tsl` functions. */
export function stagesOf(layer: Layer): Partial<Record<Stage, unknown>> {
  const technique = layer[TECHNIQUE]
  return technique.glsl ? technique.codeOf(layer[STATE]).stages : (technique as { tsl?: object }).tsl!
}

function replacesLight(layer: Layer): boolean {
  const { lamp, ambient } = stagesOf(layer)
  return [lamp, ambient].some(
    (code) => code && (typeof code !== 'string' || REFLECTED.some((name) => assigns(code, name))),
  )
}

/** Whether a layer does something that a closer can't undo, and so needs the remainder mask. */
export const needsScaling = (layer: Layer): boolean =>
  !!(layer[TECHNIQUE].shape || layer[TECHNIQUE].line || stagesOf(layer).shadow) || replacesLight(layer)

const vector = /* @__PURE__ */ new Vector4()

/** A vec4 with a number for each look that is blended in this draw, and 0 in the spare places. */
const byLook = ({ layers }: Draw, valueOf: (look: Layer, index: number) => number): Vector4 =>
  vector.fromArray([...looksIn(layers as Layer[]).map(valueOf), 0, 0, 0, 0])

/** 1 in the place of a layer's own look, and 0 in the others. */
const placeOf = (layer: object, draw: Draw): Vector4 => byLook(draw, (look) => +(look === (layer as Layer)[LOOK]))

const uniforms = { place: ['vec4', placeOf] } as const
const HELPER = { name: 'Look', blend: false, appliesStrength: true, alwaysFinite: true, uniforms } as const
const WEIGH = 'rn_looks = mix(rn_looks, vec4(surface.share), $place);'

/** A weigher is given its look's strength and masks, and notes their product in `rn_looks`. */
export const describeWeigher = (): LayerDefinition =>
  describeLayer({
    ...HELPER,
    parameters: { vertex: flag(false), map: flag(false), coverage: flag(false) },
    isWeigher: true,
    glsl: {
      vertexHead: weights,
      fragmentHead: weights,
      vertex: ({ vertex }) => (vertex ? WEIGH : ''),
      map: ({ map }) => (map ? WEIGH : ''),
      coverage: ({ coverage }) => (coverage ? WEIGH : ''),
      normal: WEIGH,
    },
  }) as never

const FIELDS = { normal: 'worldNormal', color: 'albedo emissive glow unlit roughness metalness', light: 'light' }

function gateStage(stage: keyof typeof FIELDS, closes: boolean): string {
  const lines = FIELDS[stage].split(' ').map((name) => {
    const [field, before, sum] = [`surface.${name}`, `rn_before_${name}`, `rn_sum_${name}`]
    if (closes)
      return `${field} = ${sum} = ${name === 'light' ? '$mixLight' : 'mix'}(${sum}, ${field}, dot(rn_looks, $place));`
    return `if (!rn_opened_${stage}) ${before} = ${sum} = ${field};\n${field} = ${before};`
  })
  return `${lines.join('\n')}\nrn_opened_${stage} = true;`
}

const gateHead = (): string =>
  Object.entries(FIELDS)
    .flatMap(([stage, names]) => [
      `bool rn_opened_${stage} = false;`,
      ...names.split(' ').map((name) => `${typeOf(name)} rn_before_${name}, rn_sum_${name};`),
    ])
    .join('\n')

/** An opener or a closer, for the stages that any of the looks has. */
export const describeGate = (): LayerDefinition =>
  describeLayer({
    ...HELPER,
    parameters: { closes: flag(false), normal: flag(false), color: flag(false), light: flag(false) },
    glsl: {
      fragmentHead: [weights, gateHead()],
      normal: ({ normal, closes }) => (normal ? gateStage('normal', closes) : ''),
      color: ({ color, closes }) => (color ? gateStage('color', closes) : ''),
      light: ({ light, closes }) => (light ? gateStage('light', closes) : ''),
    },
  }) as never

/** How much of a layer's work a later look's own layers lie over. That much needn't fade as the later look comes. */
function coverOf(layer: Layer, others: readonly Layer[]): number {
  const widthOf = (each: Layer): number => each[TECHNIQUE].line!.style(each as never).width
  if (!layer[TECHNIQUE].line) return +(replacesLight(layer) && others.some(replacesLight))
  const widths = others.filter((each) => each[TECHNIQUE] === layer[TECHNIQUE]).map(widthOf)
  return Math.min(Math.max(0, ...widths) / (widthOf(layer) || 1), 1)
}

/** `coverOf` for each look after that of the layer being drawn, and -1 for its own and those before it. */
function coversOf(_: unknown, draw: Draw): Vector4 {
  const { layer, layers } = draw as MeshDraw & { layer: Layer }
  const own = looksIn(layers as Layer[]).indexOf(layer[LOOK]!)
  return byLook(draw, (look, at) => (at > own ? coverOf(layer, (look as Layer & { layers: Layer[] }).layers) : -1))
}

/** A mask for how much of its layer's look is left, once the later looks have taken over. */
export const describeRemainder = (): MaskDefinition =>
  describeMask({
    name: 'Look',
    uniforms: { place: ['vec4', (_, draw) => placeOf((draw as MeshDraw).layer, draw)], covers: ['vec4', coversOf] },
    glsl: {
      fragmentHead: weights,
      mask: `
        vec4 taken = step(0.0, $covers) * max(rn_looks * (1.0 - $covers), step(1.0, rn_looks)), left = 1.0 - taken;
        surface.mask = dot(rn_looks, $place) * left.x * left.y * left.z * left.w;`,
    },
  }) as never
