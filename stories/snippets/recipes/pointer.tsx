import { animated, useSpring } from '@react-spring/three'
import { useRef, type ReactNode } from 'react'
import { RennetLayer, rennetPresets, SphereMask } from 'rennet'

const AnimatedSphere = animated(SphereMask)

export function Tarnishing({ children }: { children: ReactNode }) {
  const mask = useRef<SphereMask>(null)
  const [{ radius }] = useSpring(() => ({ radius: 0, config: { tension: 40 } }))
  return (
    <group
      onPointerMove={(event) => {
        event.stopPropagation()
        mask.current!.center = event.point
        radius.start(0.8)
      }}
      onPointerLeave={() => radius.start(0)}
    >
      {children}
      <RennetLayer {...rennetPresets.oxide}>
        <AnimatedSphere ref={mask} radius={radius} softness={0.6} />
      </RennetLayer>
    </group>
  )
}
