// Turns a stage that works on `surface` into code for three's shader.
import blend from '../../shaders/lib/blend.glsl'
import { TECHNIQUE, type Layer } from '../core/layer.js'
import { STATE } from '../core/parameter-state.js'
import { fieldsIn, typeOf, type Stage } from '../core/stages.js'
import type { Fields, ShaderPart } from './part.js'

/** GLSL for how much a layer shows at this place. */
export const SHARE = '($strength * $rnMasks)'

/** The fields that need nothing of the mesh. */
export const paintFields: Fields = {
  albedo: { at: 'diffuseColor.rgb' },
  glow: { at: 'rn_glow' },
  unlit: { at: 'rn_unlit' },
  mask: { at: '$rnMask' },
  aim: { at: '$rnMasks' },
  share: { at: SHARE },
}

/** One NaN would turn a bloomed frame black, so a number that isn't finite changes nothing. */
export function ifFinite(name: string, otherwise: string): string {
  const [type, value] = [typeOf(name), `surface.${name}`]
  // Apple's compiler takes every number for finite, and drops the comparison, unless the shader has an `isnan`.
  return type === 'float'
    ? `(abs(${value}) < 1e30 && !isnan(${value}) ? ${value} : ${otherwise})`
    : `mix(${otherwise}, ${value}, lessThan(abs(${value}), ${type}(isnan(${value}.x) ? 0.0 : 1e30)))`
}

/** What a layer's stage has written to a field. */
export const writtenTo = (layer: Layer, name: string, at: string): string =>
  layer[TECHNIQUE].alwaysFinite ? `surface.${name}` : ifFinite(name, at)

/**
 * Runs `code` in a block of its own, on a `surface` that has just the fields which it names. `write` gives the line
 * that takes each written field back.
 */
export function onSurface(
  stage: Stage,
  code: string,
  fields: Fields,
  written: string[],
  write: (name: string, at: string) => string,
): ShaderPart[] {
  const names = fieldsIn(code)
  const used = names.map((name) => fields[name]!)
  const members = names.map((name) => `${typeOf(name)} ${name};`).join('')
  const lines = [
    '{',
    ...new Set(used.map(({ before }) => before)),
    members && `struct RnSurface {${members}} surface = RnSurface(${used.map(({ at }) => at)});`,
    `{\n${code}\n}`,
    ...written.flatMap((name) => [write(name, fields[name]!.at), fields[name]!.after]),
    // Equal text is inserted once. The layer's prefix in this comment keeps two layers' equal stages apart.
    '} // $rnStage',
  ]
  return [...used.flatMap(({ needs = [] }) => needs), { [stage]: lines.filter(Boolean).join('\n') }]
}

/** A layer's stage, blended and mixed with what was there by the layer's strength and its masks. */
export function stageParts(layer: Layer, stage: Stage, code: string, fields: Fields, written: string[]): ShaderPart[] {
  const blends = stage === 'color' && (layer[STATE].values.blend ?? 'normal') !== 'normal'
  const mixes = stage !== 'varyings' && (blends || !layer[TECHNIQUE].appliesStrength)
  function write(name: string, at: string): string {
    let value = writtenTo(layer, name, at)
    if (name === 'albedo' && blends) value = `rn_blend($blend, ${at}, ${value})`
    return `${at} = ${mixes && name !== 'mask' ? `mix(${at}, ${value}, ${SHARE})` : value};`
  }
  // A blend takes the whole of the layer's colour, and the mixing comes after it.
  if (blends && layer[TECHNIQUE].appliesStrength) fields = { ...fields, share: { at: '1.0' } }
  return [blends ? { fragmentHead: blend } : {}, ...onSurface(stage, code, fields, written, write)]
}
