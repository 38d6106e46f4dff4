import { button, levaStore, useControls, type useCreateStore } from 'leva'
import { useEffect, useMemo, useRef, useState, type ForwardRefExoticComponent } from 'react'
import type { Inputs, Parameters } from '../core/parameters.js'
import { isSame, type Props } from '../react/props.js'
import { describeComponent, type Defined, type Description, type descriptions } from './descriptions.js'
import { controlFor, fromControl, toControl } from './controls.js'
import { isSetInCode } from './set-in-code.js'
import { toJsx } from './to-jsx.js'
import { useTextures } from './use-textures.js'

export type TechniqueName = keyof typeof descriptions

export type TechniqueProps<Name extends TechniqueName> = Inputs<(typeof descriptions)[Name]['parameters']>

export type TechniqueControlsOptions<Name extends TechniqueName> = Options<TechniqueProps<Name>>

interface Options<Initial> {
  /** Where the controls start, and what Reset returns to. A value that changes later moves its control. */
  initial?: Initial
  /** A store from leva's `useCreateStore`. Unset: leva's global panel. */
  store?: ReturnType<typeof useCreateStore>
  /** The panel's folder. Unset: the component's name. Calls that share a folder share their values. */
  folder?: string
}

const INITIAL = '(initial)'
const DEFAULTS = '(defaults)'

/** The props that a preset sets. Where the layer is aimed is no part of a look, unless a preset says so. */
const namesOfLook = ({ parameters, presets }: Description, props: Props): string[] =>
  Object.keys(parameters).filter(
    (key) =>
      Object.values(presets).some((preset) => key in preset) ||
      !(parameters[key].kind === 'selector' || isSetInCode(parameters[key], props[key])),
  )

/** The same object for as long as its values are the same. */
function useStable(props: Props): Props {
  const last = useRef(props)
  const isEqual = Object.keys({ ...props, ...last.current }).every((key) => isSame(props[key], last.current[key]))
  return isEqual ? last.current : (last.current = props)
}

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
  const [name, description] = describeComponent(component)
  const { parameters, presets, meanings } = description
  // A user's layer may have a prop of that name.
  const picker = 'preset' in parameters ? '(preset)' : 'preset'
  const { initial = {}, store: ownStore, folder = name } = options
  const store = ownStore ?? levaStore

  // A control rounds what it is given. Until it is moved, the exact value that it was given stands.
  const [exact, setExact] = useState<Props>(initial)
  const latest = useRef({ initial: initial as Props, props: initial as Props })

  const load = useMemo(
    () =>
      (inputs: Props, names = Object.keys(parameters)): void => {
        setExact((before) => ({ ...before, ...Object.fromEntries(names.map((key) => [key, inputs[key]])) }))
        for (const key of names) {
          const path = `${folder}.${key}`
          if (!store.getInput(path)) continue
          const value = toControl(parameters[key], inputs[key])
          const { min, max } = controlFor(parameters[key], inputs[key], '') as Props
          if (min !== undefined) store.setSettingsAtPath(path, { min, max })
          const isTexture = parameters[key].kind === 'texture'
          if (value !== undefined || isTexture) store.setValueAtPath(path, value, false)
          // A point's control is off while it follows an object.
          const canBeOff = parameters[key].default === undefined || parameters[key].kind === 'vector'
          if (canBeOff && !isTexture) store.disableInputAtPath(path, value === undefined)
        }
      },
    [parameters, store, folder],
  )

  const [controls] = useControls(
    folder,
    () => ({
      [picker]: {
        value: INITIAL,
        options: [INITIAL, DEFAULTS, ...Object.keys(presets)],
        onChange: (preset: string, _: string, { fromPanel, initial: atMount }: Props) => {
          if (!fromPanel || atMount) return
          if (preset === INITIAL) load(latest.current.initial)
          else load({ ...presets[preset] }, namesOfLook(description, latest.current.props))
        },
      },
      ...Object.fromEntries(
        Object.entries(parameters).map(([key, parameter]) => [key, controlFor(parameter, exact[key], meanings[key])]),
      ),
      Reset: button(() => {
        store.setValueAtPath(`${folder}.${picker}`, INITIAL, false)
        load(latest.current.initial)
      }),
      'Copy JSX': button(() => {
        const jsx = toJsx(name, parameters, latest.current.props)
        // A page that isn't secure, or a frame without permission, has no clipboard.
        const copy = async (): Promise<void> => navigator.clipboard.writeText(jsx)
        copy().catch(() => window.prompt('The clipboard is out of reach. Copy from here:', jsx))
      }),
    }),
    // leva shows its global panel only if it is given no store.
    { store: ownStore },
    [name, load],
  )

  const textureNames = Object.keys(parameters).filter((key) => parameters[key].kind === 'texture')
  const textures = useTextures(name, Object.fromEntries(textureNames.map((key) => [key, (controls as Props)[key]])))

  const entries = Object.entries(parameters).map(([key, parameter]) => {
    const value = (controls as Props)[key]
    if (parameter.kind === 'texture') return [key, (value && textures[key]) || exact[key]]
    if (!isSame(value, toControl(parameter, exact[key]))) return [key, fromControl(parameter, value, exact[key])]
    // An inline function or ref is new in every render, so it is passed on without going through state.
    return [key, parameter.kind === 'objects' || isSetInCode(parameter, initial[key]) ? initial[key] : exact[key]]
  })
  const props = useStable(Object.fromEntries(entries.filter(([, value]) => value !== undefined)))

  useEffect(() => {
    const before = latest.current.initial
    const now = initial as Props
    latest.current = { initial: now, props }
    const changed = Object.keys(parameters).filter((key) =>
      parameters[key].kind === 'texture'
        ? !isSame(now[key], before[key])
        : !isSame(toControl(parameters[key], now[key]), toControl(parameters[key], before[key])),
    )
    if (changed.length) load(now, changed)
  })

  return props
}
