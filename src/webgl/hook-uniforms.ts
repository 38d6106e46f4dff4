// A user's `onBeforeCompile` runs once for each stack that its material is drawn with, and once without. Its author
// writes only to the last shader that the hook was given, so all variants share the uniforms that it added there.
import type { MaterialRecord, Uniforms } from './internals.js'

/** Makes `uniforms` the ones that the other variants follow. `own` is the material's own record. */
export function leadHookUniforms(own: MaterialRecord, names: string[], uniforms: Uniforms): void {
  own.rn_latest = uniforms
  own.rn_seen = own.uniforms
  followHookUniforms(own, names, own.uniforms)
}

export function followHookUniforms(own: MaterialRecord, names: string[], uniforms: Uniforms | undefined): void {
  if (own.uniforms !== own.rn_seen) own.rn_latest = own.rn_seen = own.uniforms
  if (uniforms) for (const name of names) uniforms[name] = own.rn_latest?.[name] ?? uniforms[name]
}
