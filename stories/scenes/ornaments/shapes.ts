import { SphereGeometry, TorusKnotGeometry, type BufferGeometry } from 'three'

/** A plump trefoil, with UVs that are about square. */
export function createKnot(): BufferGeometry {
  const geometry = new TorusKnotGeometry(0.6, 0.27, 140, 28)
  const { uv } = geometry.attributes
  for (let i = 0; i < uv.count; i++) uv.setXY(i, uv.getY(i) * 0.75, uv.getX(i) * 4.5)
  return geometry
}

/** An egg two units wide. Its UVs are Mercator's, so that scales stay round as they shrink towards the tip. */
export function createEgg(): BufferGeometry {
  const geometry = new SphereGeometry(1, 64, 64)
  const { position, normal, uv } = geometry.attributes
  for (let i = 0; i < position.count; i++) {
    const [x, y, z] = [position.getX(i), position.getY(i), position.getZ(i)]
    const taper = 1 - 0.16 * y
    position.setXYZ(i, x * taper, 1.36 * y, z * taper)
    normal.setXYZ(i, x, (y * taper + 0.16 * (1 - y * y)) / 1.36, z)
    uv.setXY(i, uv.getX(i) * 3.5, Math.atanh(0.995 * y) * 0.72)
  }
  geometry.normalizeNormals()
  return geometry
}
