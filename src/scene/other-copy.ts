import { listLayers } from '../core/check-stack.js'
import type { Binding } from './binding.js'

/** Any copy of the kit on the page sets this on a renderer, to the mesh that it is drawing with layers. */
export const DRAWING = /* @__PURE__ */ Symbol.for('rennet.drawing')

export type Marked = { [DRAWING]?: object }

let isReported = false

/** Two copies would each write their own code into one shader. The one that comes second leaves the mesh alone. */
export function reportOtherCopy({ plan }: Binding): void {
  if (!isReported)
    console.error(
      `${listLayers(plan.layers)}: two copies of rennet have layers on one mesh, so these are left out. Keep one copy.`,
    )
  isReported = true
}
