import { useFrame, useThree } from '@react-three/fiber'
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { Vector3, type Group } from 'three'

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

const point = new Vector3()

/** A name pinned to a point of the scene. Goes inside the `Stage`. (drei's `Html` logs an error as it unmounts.) */
export function Label({ position, children }: { position: [number, number, number]; children: string }): ReactNode {
  const get = useThree((state) => state.get)
  const anchor = useRef<Group>(null)
  const [element] = useState(() => Object.assign(document.createElement('span'), { className: 'story-label' }))

  useLayoutEffect(() => {
    element.textContent = children
    get().gl.domElement.after(element)
    return () => element.remove()
  }, [get, element, children])

  useFrame(({ camera, size }) => {
    anchor.current?.getWorldPosition(point).project(camera)
    element.style.left = `${((1 + point.x) / 2) * size.width}px`
    element.style.top = `${((1 - point.y) / 2) * size.height}px`
  })

  return <group ref={anchor} position={position} />
}
