import { Vector3, type Object3D } from 'three'

/** A node that reaches this many times its first size was first seen while it was still growing in. */
const GROWTH = 3

const scale = /* @__PURE__ */ new Vector3()

const differs = (a: Vector3, b: Vector3): boolean => a.distanceToSquared(b) > 1e-10 * b.lengthSq()

/**
 * Where a node stands in its parent at rest. Only a skeleton records that, so it is where the node was first seen: a
 * pattern that is laid out there stays on the node as it moves. A node that grows in from nothing is followed instead.
 */
export class Rest {
  readonly matrix
  readonly #scale: Vector3
  #growing = false

  constructor({ matrix }: Object3D) {
    this.matrix = matrix.clone()
    this.#scale = new Vector3().setFromMatrixScale(matrix)
  }

  /** Returns whether the rest has changed. */
  follow({ matrix }: Object3D): boolean {
    const known = this.#scale
    const { x, y, z } = scale.setFromMatrixScale(matrix)
    this.#growing ||= x > GROWTH * known.x || y > GROWTH * known.y || z > GROWTH * known.z
    if (!this.#growing || !differs(scale, known)) return false
    this.matrix.copy(matrix)
    known.copy(scale)
    this.#growing = differs(known, scale.setScalar(1))
    return true
  }
}
