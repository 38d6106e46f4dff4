import { useEffect, useState } from 'react'
import { RepeatWrapping, SRGBColorSpace, TextureLoader, type Texture } from 'three'
import { fileNameOf } from './texture-control.js'

type Textures = Record<string, Texture>

export async function loadTexture(prop: string, address: string): Promise<Texture> {
  const texture = await new TextureLoader().loadAsync(address)
  texture.name = fileNameOf(address)
  texture.wrapS = texture.wrapT = RepeatWrapping
  // As in R3F, `map` holds colour. Other maps hold data.
  if (prop === 'map') texture.colorSpace = SRGBColorSpace
  return texture
}

/** Loads the files chosen in a panel's image controls, by prop. One that isn't an image leaves the last in place. */
export function useTextures(component: string, addresses: Record<string, unknown>): Textures {
  const [textures, setTextures] = useState<Textures>({})
  const chosen = JSON.stringify(addresses)

  useEffect(() => {
    let current = true
    for (const [prop, address] of Object.entries<string>(JSON.parse(chosen))) {
      loadTexture(prop, address).then(
        (texture) => current && setTextures((before) => ({ ...before, [prop]: texture })),
        () => console.warn(`${component}: the file for ${prop} isn't an image that this browser reads.`),
      )
    }
    return () => void (current = false)
  }, [component, chosen])

  useEffect(() => () => Object.values(textures).forEach((texture) => texture.dispose()), [textures])
  return textures
}
