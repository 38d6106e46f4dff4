import { Components, createPlugin, useInputContext, type LevaInputProps } from '#leva-plugin'
import { useRef, useState, type ReactNode } from 'react'
import { Button } from './rows.js'

/** A chosen file's address ends in its name. */
export const addressOf = (file: File): string => `${URL.createObjectURL(file)}#${encodeURIComponent(file.name)}`

export const fileNameOf = (address: string): string => decodeURIComponent(address.split('#')[1] ?? '')

function TextureRow(): ReactNode {
  const { id, label, value: address, onUpdate } = useInputContext<LevaInputProps<string | undefined>>()
  const input = useRef<HTMLInputElement>(null)
  const [refused, setRefused] = useState<string>()

  function open(file: File | undefined): void {
    if (!file) return
    const image = new Image()
    image.src = addressOf(file)
    image.onload = () => (setRefused(undefined), onUpdate(image.src))
    image.onerror = () => (setRefused(file.name), URL.revokeObjectURL(image.src))
  }

  return (
    <>
      <Components.Row input>
        <Components.Label>{label}</Components.Label>
        <div
          style={{ display: 'flex', gap: 4, minWidth: 0 }}
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault()
            event.stopPropagation()
            open(event.dataTransfer.files[0])
          }}
        >
          {address && <img src={address} alt="" width={24} height={24} />}
          <Button
            style={{ overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' }}
            onClick={() => input.current!.click()}
          >
            {(address && fileNameOf(address)) || 'choose or drop'}
          </Button>
          {address && (
            <Button aria-label="Remove the picture" style={{ flex: '0 0 24px' }} onClick={() => onUpdate(undefined)}>
              ×
            </Button>
          )}
          <input
            ref={input}
            id={id}
            type="file"
            accept="image/*"
            hidden
            onChange={({ target }) => {
              open(target.files![0])
              // Choosing the same file again is no change unless the input is emptied.
              target.value = ''
            }}
          />
        </div>
      </Components.Row>
      {refused && (
        <p role="alert" style={{ margin: '4px 0', color: '#ff9c8f', overflowWrap: 'anywhere' }}>
          “{refused}” isn’t a picture that this browser reads. Try a PNG, JPEG or WebP file.
        </p>
      )}
    </>
  )
}

/** A leva control for the address of a picture. leva's own ignores a wrong file in silence. */
export const textureControl = /* @__PURE__ */ createPlugin<{ hint: string }, string | undefined, object>({
  normalize: () => ({ value: undefined }),
  component: TextureRow,
})
