import type { ReactNode } from 'react'
import { labelOf, parametersOf, type Props, type Step } from '../look/steps.js'

const wordings = { only: 'Only here', except: 'Not here', exclude: 'Leave it alone' }

interface PartActionsProps {
  part: string
  /** A layer or an effect. */
  step: Step
  onChange: (props: Props) => void
}

/** Puts a part in a step's lists of names, or takes it out. It is in one of them at most. */
export function PartActions({ part, step, onChange }: PartActionsProps): ReactNode {
  const lists = Object.entries(wordings).filter(([prop]) => parametersOf(step)[prop]?.isShared)
  const namesIn = (prop: string): string[] => [step.props[prop] ?? []].flat() as string[]

  function toggle(chosen: string): void {
    const changes = lists.map(([prop]) => {
      const names = namesIn(prop).filter((name) => name !== part)
      if (prop === chosen && !namesIn(prop).includes(part)) names.push(part)
      return [prop, names.length > 1 || prop === 'exclude' ? names : names[0]]
    })
    onChange(Object.fromEntries(changes))
  }

  return lists.map(([prop, wording]) => (
    <button
      key={prop}
      title={`${labelOf(step)}’s ${prop}`}
      disabled={!part}
      aria-pressed={namesIn(prop).includes(part)}
      onClick={() => toggle(prop)}
    >
      {wording}
    </button>
  ))
}
