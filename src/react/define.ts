import type { AllMaskParameters, LayerParameters, LayerSource, MaskSource } from '../core/complete.js'
import type { LayerClass } from '../core/layer.js'
import type { Parameters } from '../core/parameters.js'
import * as classes from '../webgl/define.js'
import { reachForeign } from '../webgl/foreign.js'
import { createLayer as createAnyLayer, createMask } from './create-layer.js'
import type { LayerComponent, MaskComponent } from './types.js'

export function createLayer<P extends Parameters>(Class: LayerClass<P>): LayerComponent<P> {
  reachForeign()
  return createAnyLayer(Class)
}

/**
 * Makes a layer from its props and its stages. It gets all that the kit's own have: refs, springs, `strength`, masks,
 * `only`, `blend`, stacking and shadows. Call it once, outside any component.
 */
export const defineLayer = <P extends Parameters = Record<never, never>, Period extends number | undefined = undefined>(
  source: LayerSource<P, Period>,
): LayerComponent<LayerParameters<P, Period>> => createLayer(classes.defineLayer(source))

/** Makes a mask from its props and its one stage. It gets `invert` and `softness`, and goes in any layer. */
export const defineMask = <P extends Parameters = Record<never, never>, Period extends number | undefined = undefined>(
  source: MaskSource<P, Period>,
): MaskComponent<AllMaskParameters<P, Period>> => createMask(classes.defineMask(source))
