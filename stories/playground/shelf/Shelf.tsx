import { useEffect, useRef, type ReactNode } from 'react'
import { looks, type LookDocument } from 'rennet'
import { isSoftwareRenderer, isTest } from '../../support/quality.js'
import type { Subject } from '../files/subject.js'
import { drawPreview } from './preview.js'
import './shelf.css'

/** The pause before each preview, in milliseconds. Compiling one holds up the page, for seconds where there is no GPU. */
const PAUSE = isSoftwareRenderer ? 1500 : 80

interface ShelfProps {
  subject: Subject | undefined
  onChoose: (look: LookDocument) => void
}

/** The ready looks, each on the subject. Only those in sight are drawn, one at a time, while the user does nothing. */
export function Shelf({ subject, onChoose }: ShelfProps): ReactNode {
  const shelf = useRef<HTMLElement>(null)

  useEffect(() => {
    if (!subject || isTest) return
    const tiles = [...shelf.current!.querySelectorAll('span')]
    const due = new Set<Element>()
    let timer: number | undefined
    function wait(): void {
      clearTimeout(timer)
      if (due.size) timer = window.setTimeout(drawNext, PAUSE)
    }
    function drawNext(): void {
      const place = tiles.findIndex((tile) => due.has(tile))
      due.delete(tiles[place])
      observer.unobserve(tiles[place])
      tiles[place].style.backgroundImage = `url(${drawPreview(Object.values(looks)[place], subject!)})`
      wait()
    }
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) due[isIntersecting ? 'add' : 'delete'](target)
      wait()
    })
    for (const tile of tiles) {
      tile.style.backgroundImage = ''
      observer.observe(tile)
    }
    const stopper = new AbortController()
    for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel'])
      addEventListener(type, wait, { signal: stopper.signal, passive: true })
    return () => {
      stopper.abort()
      observer.disconnect()
      clearTimeout(timer)
    }
  }, [subject])

  return (
    <nav ref={shelf} aria-label="Looks" className="playground-shelf" inert={!subject}>
      {Object.entries(looks).map(([name, look]) => (
        <button key={name} onClick={() => onChoose(look)}>
          <span style={{ backgroundColor: look.background as string }} />
          {name}
        </button>
      ))}
    </nav>
  )
}
