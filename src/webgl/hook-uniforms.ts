// A user's `onBeforeCompile` runs once for each stack that its material is drawn with, and once without. Its author
// keeps the last shader that it was given, and writes to that. So the uniforms that it added there serve them all.
import type { MaterialRecord, Uniforms } from './internals.js'

/** `stock` is the material's own record. */
export function leadHookUniforms(stock: MaterialRecord, names: string[], uniforms: Uniforms): void {
  stock.rn_latest = uniforms
  stock.rn_seen = stock.uniforms
  followHookUniforms(stock, names, stock.uniforms)
}

export function followHookUniforms(stock: MaterialRecord, names: string[], uniforms: Uniforms | undefined): void {
  if (stock.uniforms !== stock.rn_seen) stock.rn_latest = stock.rn_seen = stock.uniforms
  if (uniforms) for (const name of names) uniforms[name] = stock.rn_latest?.[name] ?? uniforms[name]
}
