import { Html } from '@react-three/drei'
import type { ReactNode } from 'react'

/** A line along the bottom of the picture. Goes beside the `Stage`. */
export function Caption({ children }: { children: ReactNode }): ReactNode {
  return <p className="story-caption">{children}</p>
}

/** An error over the picture, or nothing while it has no children. Goes beside the `Stage`. */
export function Message({ children }: { children?: ReactNode }): ReactNode {
  if (!children) return null
  return (
    <p className="story-message" role="alert">
      {children}
    </p>
  )
}

/** A name pinned to a point of the scene. Goes inside the `Stage`. */
export function Label({ position, children }: { position: [number, number, number]; children: ReactNode }): ReactNode {
  return (
    <Html center position={position} zIndexRange={[1, 0]} className="story-label">
      {children}
    </Html>
  )
}
