import { animated, useSpring } from '@react-spring/three'
import type { ReactNode } from 'react'
import { TintLayer, tintPresets } from 'rennet'

const AnimatedTint = animated(TintLayer)

export function Hittable({ children }: { children: ReactNode }) {
  const [{ flash }] = useSpring(() => ({ flash: 0, config: { tension: 300, clamp: true } }))
  return (
    <group onPointerDown={() => flash.start({ from: 1, to: 0 })}>
      {children}
      <AnimatedTint {...tintPresets.flash} strength={flash} />
    </group>
  )
}
