import { useRef, useState, type ReactNode } from 'react'
import type { Texture } from 'three'
import { Caption, Message } from '../../support/index.js'
import { readImage } from './readImage.js'

interface ImageDropProps {
  hint: string
  onImage: (texture: Texture<HTMLCanvasElement>) => void
  children: ReactNode
}

/** Takes an image that is dropped on its children or chosen from a dialog. */
export function ImageDrop({ hint, onImage, children }: ImageDropProps): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  const [error, setError] = useState<string>()

  async function open(file: File | undefined) {
    if (!file) return setError('That isn’t a file. Save the image first, then drop it here.')
    try {
      onImage(await readImage(file))
      setError(undefined)
    } catch (problem) {
      setError((problem as Error).message)
    }
  }

  return (
    <div
      style={{ height: '100%', cursor: 'crosshair' }}
      onPointerDown={() => setError(undefined)}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault()
        void open(event.dataTransfer.files[0])
      }}
    >
      {children}
      <Message>{error}</Message>
      <Caption>
        {hint} Drop in an image, or <button onClick={() => input.current?.click()}>choose one</button>.
      </Caption>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => {
          if (target.files?.length) void open(target.files[0])
          // Choosing the same file again is no change unless the input is emptied.
          target.value = ''
        }}
      />
    </div>
  )
}
