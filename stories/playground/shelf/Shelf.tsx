import type { ReactNode } from 'react'
import { shelf, type ShelfLook } from './looks.js'
import './shelf.css'

const pictures = import.meta.glob<string>('./*.jpg', { query: '?url', import: 'default', eager: true })

export function Shelf({ onChoose }: { onChoose: (look: ShelfLook) => void }): ReactNode {
  return (
    <nav aria-label="Looks" className="playground-shelf">
      {Object.entries(shelf).map(([name, create]) => (
        <button key={name} onClick={() => onChoose(create())}>
          <img src={pictures[`./${name}.jpg`]} alt="" width={72} height={72} draggable={false} />
          {name}
        </button>
      ))}
    </nav>
  )
}
