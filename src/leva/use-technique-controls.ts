import type { ForwardRefExoticComponent } from 'react'
import type { Inputs, Parameters } from '../core/parameters.js'
import type { Props } from '../react/props.js'
import { describeComponent, type Defined, type descriptions } from './descriptions.js'
import { usePanel, type PanelOptions as Options } from './use-panel.js'

export type TechniqueName = keyof typeof descriptions

export type TechniqueProps<Name extends TechniqueName> = Inputs<(typeof descriptions)[Name]['parameters']>

export type TechniqueControlsOptions<Name extends TechniqueName> = Options<TechniqueProps<Name>>

/** Shows a leva control for each of a component's props, and returns the props to spread on it. */
export function useTechniqueControls<Name extends TechniqueName>(
  name: Name,
  options?: TechniqueControlsOptions<Name>,
): TechniqueProps<Name>
/** Shows a leva control for each prop of a layer, material or mask, yours too, and returns the props to spread on it. */
export function useTechniqueControls<P extends Parameters>(
  component: Defined<P>,
  options?: Options<NoInfer<Inputs<P>>>,
): Inputs<P>
/** Shows a leva control for each prop of one of the kit's effects, or of `Wind`, and returns the props to spread on it. */
export function useTechniqueControls<Given extends object>(
  component: ForwardRefExoticComponent<Given> & { definition?: never },
  options?: Options<NoInfer<Omit<Given, 'ref' | 'key' | 'children'>>>,
): Omit<Given, 'ref' | 'key' | 'children'>
export function useTechniqueControls(component: string | object, options: Options<Props> = {}): Props {
  return usePanel(...describeComponent(component), options)[0]
}
