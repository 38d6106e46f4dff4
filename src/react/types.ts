import type { ThreeElements } from '@react-three/fiber'
import type { ForwardRefExoticComponent, PropsWithoutRef, RefAttributes } from 'react'
import type { MeshStandardMaterial, MeshStandardMaterialParameters } from 'three'
import type { Inputs, Parameters, Values } from '../core/parameters.js'

export type Component<Props, Ref> = ForwardRefExoticComponent<PropsWithoutRef<Props> & RefAttributes<Ref>>

/** A technique's props beside those of `meshStandardMaterial`. */
export type MaterialProps<P extends Parameters> = Inputs<P> & Omit<ThreeElements['meshStandardMaterial'], 'ref'>

/** A `MeshStandardMaterial` with an accessor for each of a technique's props. */
export type TunedMaterial<P extends Parameters> = MeshStandardMaterial &
  Values<P> & {
    /** Sets several props, the technique's and three's. `undefined` restores a technique's default. */
    setValues(values: Inputs<P> & MeshStandardMaterialParameters): void
  }
