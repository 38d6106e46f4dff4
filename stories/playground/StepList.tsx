import type { ReactNode } from 'react'
import {
  createStep,
  labelOf,
  MOST_STEPS,
  offers,
  type ListName,
  type Props,
  type Step,
  type StepName,
} from './steps.js'

interface StepListProps {
  list: ListName
  steps: Step[]
  selected?: number
  masked?: number
  onChange: (steps: Step[]) => void
  onSelect: (id: number) => void
  onMask: (id?: number) => void
}

/** The layers or the effects, in the order in which they run. */
export function StepList({ list, steps, selected, masked, onChange, onSelect, onMask }: StepListProps): ReactNode {
  const offered: Record<string, Props> = offers[list]
  const noun = list.slice(0, -1)
  const isFull = steps.length >= MOST_STEPS
  const swap = (a: number, b: number): void => onChange(steps.with(a, steps[b]).with(b, steps[a]))

  function add(name: StepName): void {
    const step = createStep(name, offered[name])
    onChange([...steps, step])
    onSelect(step.id)
    onMask(undefined)
  }

  return (
    <section aria-label={list}>
      <header>
        <h2>{list}</h2>
        <select
          aria-label={`Add ${noun}`}
          value=""
          disabled={isFull}
          onChange={({ target }) => add(target.value as StepName)}
        >
          <option value="" hidden>
            {isFull ? `${MOST_STEPS} at most` : `+ Add ${noun}`}
          </option>
          {(Object.keys(offered) as StepName[]).map((name) => (
            <option key={name} value={name}>
              {labelOf(name)}
            </option>
          ))}
        </select>
      </header>
      <ol>
        {steps.map(({ id, name }, index) => {
          const label = labelOf(name)
          const named = (text: string): object => ({ title: text, 'aria-label': text })
          return (
            <li key={id} aria-current={id === selected}>
              <button title={`Tune ${label}`} onClick={() => onSelect(id)}>
                {label}
              </button>
              {name !== 'Bloom' && (
                <button
                  {...named(`Mask of ${label}`)}
                  aria-pressed={id === masked}
                  onClick={() => {
                    onMask(id === masked ? undefined : id)
                    onSelect(id)
                  }}
                >
                  mask
                </button>
              )}
              <button {...named(`Move ${label} up`)} disabled={index === 0} onClick={() => swap(index, index - 1)}>
                ↑
              </button>
              <button
                {...named(`Move ${label} down`)}
                disabled={index === steps.length - 1}
                onClick={() => swap(index, index + 1)}
              >
                ↓
              </button>
              <button {...named(`Remove ${label}`)} onClick={() => onChange(steps.toSpliced(index, 1))}>
                ×
              </button>
            </li>
          )
        })}
      </ol>
    </section>
  )
}
