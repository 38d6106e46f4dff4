import { TECHNIQUE, type Layer } from './layer.js'
import { wrongRenderer } from './wrong-renderer.js'

/** Throws unless these are layers that can be drawn together, and with those that are there already. */
export function checkStack(layers: readonly Layer[], others: readonly Layer[] = []): void {
  for (const layer of layers) {
    const { name, backend } = layer[TECHNIQUE]
    if (backend !== (others[0] ?? layers[0])[TECHNIQUE].backend) throw wrongRenderer(`${name}Layer`, backend.nodes)
  }
}
