import { useFrame } from '@react-three/fiber'
import { useMemo, type RefObject } from 'react'
import { Color } from 'three'

const RATE = 3

interface PaletteBlendProps {
  targets: RefObject<{ colors: Color[] } | null>[]
  /** As many colours as the targets have. */
  to?: string[]
  onArrive: (colors: string[]) => void
}

/** Eases its targets' live `colors` to a palette, without a render. Goes inside the `Stage`. */
export function PaletteBlend({ targets, to, onArrive }: PaletteBlendProps): null {
  const blend = useMemo(() => ({ colors: to?.map((color) => new Color(color)), left: 1 }), [to])
  useFrame((_, delta) => {
    const { colors } = blend
    if (!to || !colors || blend.left < 0.005) return
    const share = 1 - Math.exp(-RATE * delta)
    for (const { current } of targets) current?.colors.forEach((color, i) => color.lerp(colors[i] ?? color, share))
    blend.left *= 1 - share
    if (blend.left < 0.005) onArrive(to)
  })
  return null
}
