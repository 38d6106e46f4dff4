import type { ThreeElements } from '@react-three/fiber'
import type { ForwardRefExoticComponent, PropsWithoutRef, ReactNode, RefAttributes } from 'react'
import type { LayerClass, LayerDefinition } from '../core/layer.js'
import type { MaskClass, MaskDefinition } from '../core/mask.js'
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

export type LayerComponent<P extends Parameters> = Component<LayerProps<P>, InstanceType<LayerClass<P>>> &
  Defined<LayerDefinition<P>>

export type MaterialComponent<P extends Parameters> = Component<MaterialProps<P>, ShorthandMaterial<P>> &
  Defined<LayerDefinition<P>>

export type MaskComponent<P extends Parameters> = Component<Inputs<P>, InstanceType<MaskClass<P>>> &
  Defined<MaskDefinition<P>>

/** The shorthand material of a class of layer. */
export type ShorthandOf<Class extends Defined<{ parameters: Parameters }>> = ShorthandMaterial<
  Class['definition']['parameters']
>
