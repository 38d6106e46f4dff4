import { addAfterEffect, invalidate } from '@react-three/fiber'
import { useState, type ReactNode, type RefObject } from 'react'
import { linkTo } from './address.js'
import { toFragment } from './link.js'
import type { Look } from './look.js'
import { textureProps } from './steps.js'
import type { Subject } from './subject.js'
import { toCode } from './toCode.js'
import type { Notice } from './useSession.js'

function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

/** A WebGL canvas can only be read in the task that drew it. */
function saveNextFrame(canvas: HTMLCanvasElement): void {
  const stop = addAfterEffect(() => {
    stop()
    canvas.toBlob((blob) => blob && download(blob, 'rennet.png'))
  })
  invalidate()
}

interface ExportBarProps {
  look: Look
  subject: Subject
  /** Holds the canvas. */
  view: RefObject<HTMLElement | null>
  onNotice: (notice: Notice) => void
}

export function ExportBar({ look, subject, view, onNotice }: ExportBarProps): ReactNode {
  const [uncopied, setUncopied] = useState<string>()
  const { file } = subject
  const hasTextures = [...look.layers, ...look.effects].some((step) => textureProps(step).length > 0)

  async function copy(text: string, done: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      onNotice({ text: done })
    } catch {
      // A page that isn't secure, or a frame without permission, has no clipboard.
      setUncopied(text)
    }
  }

  function copyCode(): void {
    const files = `“${file.name}”${hasTextures ? ' and the images that it names' : ''}`
    void copy(toCode(look, subject), `Copied. Paste it as App.tsx, and put ${files} in your app’s public folder.`)
  }

  function copyLink(): void {
    const caveat = hasTextures || !look.model ? ' It carries the look, but not your files.' : ''
    void copy(linkTo(toFragment(look)), `Link copied.${caveat}`)
  }

  return (
    <nav aria-label="Export" className="playground-exports">
      {uncopied && (
        <label>
          The clipboard is out of reach. Copy from here:
          <textarea readOnly autoFocus rows={8} value={uncopied} onFocus={({ target }) => target.select()} />
          <button onClick={() => setUncopied(undefined)}>Close</button>
        </label>
      )}
      <button className="playground-primary" onClick={copyCode}>
        Copy full JSX
      </button>
      <button onClick={copyLink}>Copy link</button>
      <button onClick={() => saveNextFrame(view.current!.querySelector('canvas')!)}>Save PNG</button>
      {look.model && <button onClick={() => download(file, file.name)}>Save {file.name}</button>}
    </nav>
  )
}
