import { Vector3, type BufferGeometry } from 'three'

/** `faceted` has some flat faces, and `level` faces one way all over, as a floor or a terrain does. */
export type Flatness = 'round' | 'faceted' | 'level'

const SAMPLES = 256
const known = /* @__PURE__ */ new WeakMap<BufferGeometry, Flatness>()

function measure({ index, attributes: { normal } }: BufferGeometry): Flatness {
  if (!normal?.array || (index && !index.array)) return 'faceted'
  const faces = Math.floor((index ?? normal).count / 3)
  const count = Math.min(faces, SAMPLES)
  const sum = new Vector3()
  let flat = 0
  for (let sample = 0; sample < count; sample++) {
    const first = 3 * Math.floor((sample * faces) / count)
    const [a, b, c] = [0, 1, 2].map((corner) =>
      new Vector3().fromBufferAttribute(normal, index?.getX(first + corner) ?? first + corner),
    )
    flat += +(a.distanceTo(b) + a.distanceTo(c) < 1e-3)
    sum.add(a.normalize())
  }
  return sum.length() > 0.7 * count ? 'level' : flat ? 'faceted' : 'round'
}

export function flatnessOf(geometry: BufferGeometry): Flatness {
  if (!known.has(geometry)) known.set(geometry, measure(geometry))
  return known.get(geometry)!
}
