// Frees a variant's programs with its binding. Those of layers that have merely left are kept for a while: a hit
// flash, or a style that is switched on again, then links nothing.
import type { Material, WebGLRenderer } from 'three'
import type { Undo } from '../scene/intercept.js'
import { recordOf, swapListeners, type Program } from './internals.js'
import type { ProgramVariant } from './part.js'

export const MOST_KEPT = 32

/** The oldest first. A restored context has new `properties`, and has lost the programs. */
const kept = /* @__PURE__ */ new WeakMap<object, Set<Program>>()

function keep(renderer: WebGLRenderer, variant: ProgramVariant, free: ProgramVariant['free']): void {
  const programs = kept.get(renderer.properties) ?? new Set()
  kept.set(renderer.properties, programs)
  for (const program of recordOf(renderer, variant).programs?.values() ?? []) {
    if (!programs.delete(program)) program.usedTimes++
    programs.add(program)
  }
  for (const oldest of programs) {
    if (programs.size <= MOST_KEPT) return
    programs.delete(oldest)
    // three lets go of a program only with a record that holds it.
    const holder = { removeEventListener() {} }
    recordOf(renderer, holder).programs = new Map([['', oldest]])
    free!({ target: holder })
  }
}

/**
 * As it makes a first program, three listens for the material's `dispose`. This hands that listener to the variant's
 * binding instead. Returns the undo.
 */
export function freeWithBinding(renderer: WebGLRenderer, variant: ProgramVariant, material: Material): Undo {
  const own = swapListeners(material, {})
  return () => {
    for (const free of swapListeners(material, own)!.dispose ?? []) {
      variant.free ??= free
      variant.binding.addEventListener('dispose', ({ isFinal }) => {
        if (!isFinal) keep(renderer, variant, free)
        free({ target: variant })
      })
    }
  }
}
