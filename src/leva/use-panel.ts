import { levaStore, useControls } from 'leva'
import { useCallback, useEffect, useRef, useState } from 'react'
import { texturesIn } from '../core/textures.js'
import { isSame, type Props } from '../react/props.js'
import { controlFor, fromControl, toControl } from './controls.js'
import type { Description } from './descriptions.js'
import { counts, mainProps } from './layout.js'
import { choiceFor, DEFAULTS, EDITED, INITIAL, isAlike, namesOfLook } from './presets.js'
import { buttonsRow, foldRow } from './rows.js'
import { isCodeOnly, isSetInCode } from './set-in-code.js'
import { claimIds, inputAt, showAllDigits, type Store } from './store.js'
import { toJsx } from './to-jsx.js'
import { useTextures } from './use-textures.js'

export interface PanelOptions<Initial> {
  /** Where the controls start, and what Reset returns to. A value that changes later moves its control. */
  initial?: Initial
  /** A store from leva's `useCreateStore`. Unset: leva's global panel. */
  store?: Store
  /** The panel's folder. Unset: the component's name. Calls that share a folder share their values. */
  folder?: string
}

/** Sets the named props, or all, and moves their controls. */
type Load = (inputs: Props, names?: string[]) => void

interface Kept {
  /** A control rounds what it is given. Until it is moved, the exact value that it was given stands. */
  exact: Props
  initial: Props
  props: Props
}

const FOLD = '(more)'

/** leva keeps a control's value after it unmounts. This keeps `Kept` as long, keyed by the preset box's input. */
const left = new WeakMap<object, Kept>()

/** The same object for as long as its values are the same. */
function useStable(props: Props): Props {
  const last = useRef(props)
  const isEqual = Object.keys({ ...props, ...last.current }).every((key) => isSame(props[key], last.current[key]))
  return isEqual ? last.current : (last.current = props)
}

function copy(jsx: string): void {
  // A page that isn't secure, or a frame without permission, has no clipboard.
  const write = async (): Promise<void> => navigator.clipboard.writeText(jsx)
  write().catch(() => window.prompt('The clipboard is out of reach. Copy from here:', jsx))
}

/** One folder of controls, which start at `start`. */
export function usePanel(
  name: string,
  description: Description,
  { initial = {}, store: ownStore, folder = name }: PanelOptions<Props>,
  start = initial,
): [Props, Load] {
  const { parameters, presets, meanings } = description
  const keys = Object.keys(parameters)
  const store = ownStore ?? levaStore
  // A user's layer may have a prop of that name.
  const picker = 'preset' in parameters ? '(preset)' : 'preset'
  const pickerPath = `${folder}.${picker}`
  const choices = [INITIAL, DEFAULTS, ...Object.keys(presets)]
  const input = (key: string): ReturnType<typeof inputAt> => inputAt(store, `${folder}.${key}`)

  const kept = useRef<Kept>({ exact: start, initial, props: start, ...left.get(input(picker)!) })
  const [exact, setExact] = useState(kept.current.exact)

  const load = useCallback<Load>(
    (inputs, names = Object.keys(parameters)) => {
      kept.current.exact = { ...kept.current.exact, ...Object.fromEntries(names.map((key) => [key, inputs[key]])) }
      setExact(kept.current.exact)
      for (const key of names) {
        const path = `${folder}.${key}`
        if (!store.getInput(path)) continue
        const value = toControl(parameters[key], inputs[key])
        const { min, max, value: placeholder } = controlFor(parameters[key], inputs[key], '')
        if (min !== undefined) store.setSettingsAtPath(path, { min, max })
        const isTexture = parameters[key].kind === 'texture'
        if (value !== undefined || isTexture) store.setValueAtPath(path, value, false)
        // A control that is switched off still shows a value, which mustn't be the last preset's.
        else if (/^(number|color|vector)$/.test(parameters[key].kind)) store.setValueAtPath(path, placeholder, false)
        // A point's control is off while it follows an object.
        const canBeOff = parameters[key].default === undefined || parameters[key].kind === 'vector'
        if (canBeOff && !isTexture) store.disableInputAtPath(path, value === undefined)
      }
    },
    [parameters, store, folder],
  )

  function schema(): Record<string, never> {
    const main = mainProps(name, description, initial)
    const rest = keys.filter((key) => !main.includes(key))
    const isUsed = (key: string): boolean => counts(description, key, kept.current.props)
    function row(key: string): [string, object] {
      const control = controlFor(parameters[key], exact[key], meanings[key])
      const render = (): boolean => (main.includes(key) || !!input(FOLD)?.value) && isUsed(key)
      // On a remount leva keeps the value, but takes `disabled`, `min` and `max` from here. They must suit it.
      const { disabled = control.disabled, value } = input(key) ?? {}
      const { min, max } = typeof value === 'number' ? controlFor(parameters[key], value, '') : control
      if ('__customInput' in control)
        return [key, { ...control, __customInput: { ...(control.__customInput as object), render } }]
      return [key, { ...control, render, disabled, ...(min !== undefined && { min, max }) }]
    }
    const rows = {
      '(buttons)': buttonsRow({
        reset() {
          load(kept.current.initial)
          store.setValueAtPath(pickerPath, INITIAL, false)
        },
        copy: () => copy(toJsx(name, parameters, kept.current.props)),
      }),
      [picker]: {
        value: INITIAL,
        options: choices,
        transient: false,
        onChange(choice: string, _: string, { fromPanel, initial: atMount }: Props) {
          if (!fromPanel || atMount || choice === EDITED) return
          const look = choice === INITIAL ? kept.current.initial : { ...presets[choice] }
          load(look, namesOfLook(description, choice, kept.current.props))
        },
      },
      ...Object.fromEntries(main.map(row)),
      [FOLD]: foldRow({ isOpen: false, render: () => rest.some(isUsed) }),
      ...Object.fromEntries(rest.map(row)),
    }
    return rows as never
  }
  // leva shows its global panel only if it is given no store.
  const [controls] = useControls(folder, schema, { store: ownStore }, [name, load]) as unknown as [Props]

  const textures = useTextures(name, Object.fromEntries(texturesIn(parameters).map((key) => [key, controls[key]])))

  const entries = Object.entries(parameters).map(([key, parameter]) => {
    const value = controls[key]
    if (parameter.kind === 'texture') return [key, (value && textures[key]) || exact[key]]
    if (!isSame(value, toControl(parameter, exact[key]))) return [key, fromControl(parameter, value, exact[key])]
    // An inline function or ref is new in every render, so it is passed on without going through state.
    return [key, isCodeOnly(parameter.kind) || isSetInCode(parameter, initial[key]) ? initial[key] : exact[key]]
  })
  const props = useStable(Object.fromEntries(entries.filter(([, value]) => value !== undefined)))

  useEffect(() => {
    left.set(store.getInput(`${folder}.${picker}`)!, kept.current)
    const numbers = Object.keys(parameters).filter((key) => /^(number|vector)$/.test(parameters[key].kind))
    const undos = [claimIds(store, folder, [picker, ...Object.keys(parameters)]), showAllDigits(store, folder, numbers)]
    return () => undos.forEach((undo) => undo())
  }, [store, folder, picker, parameters])

  useEffect(() => {
    const before = { ...kept.current }
    Object.assign(kept.current, { initial, props })
    const changed = keys.filter((key) => !isAlike(parameters[key], initial[key], before.initial[key]))
    if (changed.length) return load(initial, changed)

    const chosen = controls[picker] as string
    const choice = choiceFor(description, props, initial, chosen)
    const offered = choice === EDITED ? [...choices, EDITED] : choices
    if (choice === chosen && props === before.props && isSame(offered, input(picker)?.settings.values)) return
    // Any write to the store also makes leva call each row's `render` again.
    store.setSettingsAtPath(pickerPath, { keys: offered, values: offered })
    if (choice !== chosen) store.setValueAtPath(pickerPath, choice, false)
  })

  return [props, load]
}
