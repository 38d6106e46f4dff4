import { MeshStandardMaterial, type MeshStandardMaterialParameters } from 'three'
import type { LayerDefinition } from '../core/definition.js'
import { TECHNIQUE, type LayerClass, type LayerOptions, type Mask } from '../core/layer.js'
import { defineAccessors, describe, STATE, type ParameterState } from '../core/parameter-state.js'
import type { Parameters, Values } from '../core/parameters.js'
import { ownLayersOf } from './owners.js'
import { setLayers } from './set-layers.js'

/** A `MeshStandardMaterial` with an accessor for each of a layer's props. */
export type ShorthandMaterial<P extends Parameters> = MeshStandardMaterial &
  Values<P> & {
    /** Where its layer shows. Several multiply. */
    masks: readonly Mask[]
    /** Sets several props, the layer's and three's. `undefined` restores a layer's default. */
    setValues(values: LayerOptions<P> & MeshStandardMaterialParameters): void
  }

export interface MaterialClass<P extends Parameters> {
  new (parameters?: LayerOptions<P> & MeshStandardMaterialParameters): ShorthandMaterial<P>
  readonly definition: LayerDefinition<P>
}

let sample: MeshStandardMaterial | undefined

export const isMaterialProp = (name: string): boolean => name in (sample ??= new MeshStandardMaterial())

export function createMaterialClass<P extends Parameters>(Class: LayerClass<P>): MaterialClass<P> {
  const { name, parameters } = Class[TECHNIQUE]

  class LayeredMaterial extends MeshStandardMaterial {
    static readonly definition = Class.definition

    // R3F restores a removed prop only if the constructor has no required argument.
    constructor(values: MeshStandardMaterialParameters = {}) {
      super()
      const layer = new Class()
      layer[STATE].label = `${name}Material`
      setLayers(this, [layer]).setValues(values)
    }

    override setValues(values: MeshStandardMaterialParameters = {}): void {
      for (const [key, value] of Object.entries(values)) {
        if (key in parameters || key === 'masks') Object.assign(this, { [key]: value })
        else super.setValues({ [key]: value })
      }
    }

    get masks(): readonly Mask[] {
      return ownLayersOf(this)[0].masks
    }

    set masks(masks: readonly Mask[]) {
      ownLayersOf(this)[0].masks = masks
    }

    get [STATE](): ParameterState {
      return ownLayersOf(this)[0][STATE]
    }
  }
  defineAccessors(LayeredMaterial.prototype, parameters)
  return LayeredMaterial as unknown as MaterialClass<P>
}

/** Throws unless a layer can have a shorthand. */
export function checkShorthand(layer: unknown): void {
  const { name, parameters } = (layer as Partial<LayerClass<Parameters>>)?.[TECHNIQUE] ?? {}
  if (!parameters?.only) throw new Error(`defineMaterial takes what defineLayer returns, not ${describe(layer)}.`)
  const clash = Object.keys(parameters).find(isMaterialProp)
  if (clash) {
    throw new Error(
      `${name}Material: parameter ${clash} takes the name of a material's own prop. Rename it, or use ${name}Layer.`,
    )
  }
}

/** A class of `MeshStandardMaterial` that has this layer, and takes the props of both. */
export function defineMaterial<P extends Parameters>(Class: LayerClass<P>): MaterialClass<P> {
  checkShorthand(Class)
  return createMaterialClass(Class)
}
