import { useRef, type ReactNode } from 'react'
import { modelNames, type ModelName } from './files/models.js'
import { MOST_MEGABYTES } from './files/subject.js'

interface ModelBarProps {
  model: ModelName | null
  onOpen: (source: File[] | ModelName) => void
}

export function ModelBar({ model, onOpen }: ModelBarProps): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  return (
    <nav aria-label="Model">
      <button
        className="playground-own"
        title="A glTF, an image or a saved look"
        aria-pressed={model === null}
        onClick={() => input.current?.click()}
      >
        Drop or choose a file <small>up to {MOST_MEGABYTES} MB</small>
      </button>
      {modelNames.map((name) => (
        <button key={name} aria-pressed={name === model} onClick={() => onOpen(name)}>
          {name}
        </button>
      ))}
      {/* It has no `accept`: iOS greys out the extensions that it doesn't know, such as .glb. */}
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files?.length) onOpen([...target.files])
          // Choosing the same file again is no change unless the input is emptied.
          target.value = ''
        }}
      />
    </nav>
  )
}
