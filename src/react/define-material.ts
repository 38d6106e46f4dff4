import type { LayerClass } from '../core/layer.js'
import type { Parameters } from '../core/parameters.js'
import { checkShorthand } from '../scene/material-class.js'
import { classes } from './create-layer.js'
import { createMaterial } from './create-material.js'
import type { LayerComponent, MaterialComponent } from './types.js'

/** A `meshStandardMaterial` that has this layer, and takes the props of both. */
export function defineMaterial<P extends Parameters>(Layer: LayerComponent<P>): MaterialComponent<P> {
  const Class = (classes.get(Layer) ?? Layer) as unknown as LayerClass<P>
  checkShorthand(Class)
  return createMaterial(Class)
}
