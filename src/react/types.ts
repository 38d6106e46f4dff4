import type { ThreeElements } from '@react-three/fiber'
import type { ForwardRefExoticComponent, PropsWithoutRef, ReactNode, RefAttributes } from 'react'
import type { LayerDefinition, MaskDefinition, WithMethods } from '../core/definition.js'
import type { AllMaskParameters, LayerParameters, LayerSource, MaskSource, NoParameters } from '../core/describe.js'
import type { LayerClass } from '../core/layer.js'
import type { MaskClass } from '../core/mask.js'
import type { Inputs, Parameters } from '../core/parameters.js'
import type { ShorthandMaterial } from '../scene/material-class.js'

export type Component<Props, Ref> = ForwardRefExoticComponent<PropsWithoutRef<Props> & RefAttributes<Ref>>

export type LayerProps<P extends Parameters> = Inputs<P> & {
  /** Its masks. Several multiply. */
  children?: ReactNode
}

/** A layer's props beside those of `meshStandardMaterial`. */
export type MaterialProps<P extends Parameters> = Inputs<P> & Omit<ThreeElements['meshStandardMaterial'], 'ref'>

interface Defined<Definition> {
  /** Hand it to another entry. */
  readonly definition: Definition
}

export type LayerComponent<P extends Parameters, M = unknown> = Component<
  LayerProps<P>,
  InstanceType<LayerClass<P, M>>
> &
  Defined<WithMethods<P, M>>

export type MaterialComponent<P extends Parameters> = Component<MaterialProps<P>, ShorthandMaterial<P>> &
  Defined<LayerDefinition<P>>

export type MaskComponent<P extends Parameters> = Component<Inputs<P>, InstanceType<MaskClass<P>>> &
  Defined<MaskDefinition<P>>

export interface DefineLayer {
  /**
   * Makes a layer from its props and its stages. It gets all that the kit's own have: refs, springs, `strength`, masks,
   * `only`, `blend`, stacking and shadows. Call it once, outside any component.
   */
  <P extends Parameters = NoParameters, Period extends number | undefined = undefined, M = unknown>(
    source: LayerSource<P, Period> & { methods?: M },
  ): LayerComponent<LayerParameters<P, Period>, M>
}

export interface DefineMask {
  /** Makes a mask from its props and its one stage. It gets `invert` and `softness`, and goes in any layer. */
  <P extends Parameters = NoParameters, Period extends number | undefined = undefined>(
    source: MaskSource<P, Period>,
  ): MaskComponent<AllMaskParameters<P, Period>>
}
