import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import { IridescentMaterial, randomPalette } from 'rennet'
import { Color, type BufferGeometry } from 'three'

export function Fish({ geometry }: { geometry: BufferGeometry }) {
  const material = useRef<IridescentMaterial>(null!)
  const palette = useRef<Color[]>([])

  // `colors` is live: changing one in place needs no render, and compiles nothing.
  useFrame((_, delta) => {
    palette.current.forEach((color, i) => material.current.colors[i].lerp(color, 1 - Math.exp(-3 * delta)))
  })

  return (
    <mesh geometry={geometry} onClick={() => (palette.current = randomPalette().map((hex) => new Color(hex)))}>
      <IridescentMaterial ref={material} projection="uv" roughness={0.3} />
    </mesh>
  )
}
