import { useEffect, useMemo } from 'react'
import type { BufferGeometry } from 'three'

/** What `create` makes, for as long as the component is mounted. */
export function useGeometry(create: () => BufferGeometry): BufferGeometry {
  const geometry = useMemo(() => create(), [create])
  useEffect(() => () => geometry.dispose(), [geometry])
  return geometry
}
