import { addAfterEffect, invalidate } from '@react-three/fiber'
import { useState, type ReactNode, type RefObject } from 'react'
import type { Texture } from 'three'
import type { Subject } from '../files/subject.js'
import { linkTo } from '../look/address.js'
import { MOST_CHARACTERS, toFragment } from '../look/link.js'
import { stepsOf, type Look } from '../look/look.js'
import { fileOf } from '../look/memory.js'
import { textureProps } from '../look/steps.js'
import type { Notice } from '../look/useSession.js'
import { servedName } from './Module.js'
import { toCode } from './toCode.js'
import { toLook } from './toLook.js'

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
  /** The look without the layers that don't compile on the subject. */
  drawn: Look
  isWebGPU: boolean
  subject: Subject
  /** Holds the canvas. */
  view: RefObject<HTMLElement | null>
  onNotice: (notice: Notice) => void
}

export function ExportBar({ look, drawn, isWebGPU, subject, view, onNotice }: ExportBarProps): ReactNode {
  const [uncopied, setUncopied] = useState<string>()
  const [bakes, setBakes] = useState(false)
  const [file, ...others] = subject.files
  const images = stepsOf(look).flatMap((step) =>
    textureProps(step).map((prop) => step.props[prop] as Texture<HTMLImageElement>),
  )
  const isRenamed = ({ name }: { name: string }): boolean => !name.endsWith(servedName(name))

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
    const names = [...new Set([file, ...images].map(({ name }) => `“${servedName(name)}”`))].join(', ')
    const rest = others.length ? ', with the files that it names in their folders,' : ''
    const renamed = [file, ...images].some(isRenamed)
      ? ' A server can’t find a name with # or ?, so use Save below.'
      : ''
    const renderer = isWebGPU ? ' It draws with WebGLRenderer: the manual’s WebGPU page has what to change.' : ''
    const done = `Copied. Paste it as App.tsx, and put ${names}${rest} in your app’s public folder.${renamed}${renderer}`
    const layers = drawn.layers.map((step) => (bakes ? { ...step, props: { ...step.props, bake: true } } : step))
    void copy(toCode({ ...look, layers }, subject), done)
  }

  function copyLook(): void {
    const { jsx, caveats } = toLook(look)
    void copy(jsx, ['Copied. Put it in the group that holds your scene, and import from rennet.', ...caveats].join(' '))
  }

  function saveLook(): void {
    const { name, json, caveats } = toLook(look)
    download(new Blob([json], { type: 'application/json' }), name)
    onNotice({ text: [`Saved ${name}. Pass it to <Look>, or drop it here.`, ...caveats].join(' ') })
  }

  function copyLink(): void {
    const fragment = toFragment(look)
    if (fragment.length > MOST_CHARACTERS) {
      const text = `This look takes ${fragment.length} characters, and a link holds ${MOST_CHARACTERS}. Copy its code instead.`
      return onNotice({ text, isError: true })
    }
    const caveat = images.length || !look.model ? ' It carries the look, but not your files.' : ''
    void copy(linkTo(fragment), `Link copied.${caveat}`)
  }

  return (
    <nav aria-label="Export" className="playground-exports">
      {uncopied && (
        <label className="playground-uncopied">
          The clipboard is out of reach. Copy from here:
          <textarea readOnly autoFocus rows={8} value={uncopied} onFocus={({ target }) => target.select()} />
          <button onClick={() => setUncopied(undefined)}>Close</button>
        </label>
      )}
      <button className="playground-primary" onClick={copyLook}>
        {'Copy <Look>'}
      </button>
      <button className="playground-primary" onClick={copyCode}>
        Copy full JSX
      </button>
      <label title="The copied layers compile their numbers in as constants, which is faster to draw.">
        <input type="checkbox" checked={bakes} onChange={({ target }) => setBakes(target.checked)} /> bake
      </label>
      <button onClick={copyLink}>Copy link</button>
      <button onClick={saveLook}>Save look</button>
      <button onClick={() => saveNextFrame(view.current!.querySelector('canvas')!)}>Save PNG</button>
      {(subject.builtIn || isRenamed(file)) && (
        <button onClick={() => download(file, servedName(file.name))}>Save {servedName(file.name)}</button>
      )}
      {[...new Set(images)].filter(isRenamed).map((image) => (
        <button key={image.uuid} onClick={async () => download(await fileOf(image), servedName(image.name))}>
          Save {servedName(image.name)}
        </button>
      ))}
    </nav>
  )
}
