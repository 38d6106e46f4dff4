import { useMemo, type ReactNode } from 'react'
import {
  CylinderGeometry,
  MathUtils,
  PlaneGeometry,
  QuadraticBezierCurve3,
  SphereGeometry,
  Vector3,
  type BufferGeometry,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { gradient, tinted, translucent, warped } from '../../support/foliage.js'
import { isTest } from '../../support/index.js'
import { between } from '../../support/Scatter.js'
import { groundHeight } from './land.js'

const BOUGHS = 15
const greens = gradient('#1f5238', '#4c8a32', '#a8c23e')

function limb(from: Vector3, to: Vector3, radius: number): BufferGeometry {
  const curve = new QuadraticBezierCurve3(
    from,
    from
      .clone()
      .lerp(to, 0.2)
      .setY((from.y + to.y) / 2),
    to,
  )
  const geometry = warped(new CylinderGeometry(radius * 0.4, radius, 1, 7, 6, true), (point) =>
    point.add(curve.getPoint(point.y + 0.5).addScaledVector(new Vector3(0, 1, 0), -point.y)),
  )
  geometry.computeVertexNormals()
  return geometry
}

/** Leaves round a dark core. All are lit as the ball that they form, which keeps the crown soft. */
function bough(center: Vector3, radius: number, leaves: number): BufferGeometry[] {
  const core = new SphereGeometry(radius * 0.52, 8, 5).scale(1, 0.7, 1).translate(center.x, center.y, center.z)
  const size = 2.5 / Math.sqrt(leaves)
  const leaf = (): BufferGeometry => {
    const out = new Vector3().setFromSphericalCoords(1, Math.acos(between(-0.8, 1)), between(0, 2 * Math.PI))
    const { x, y, z } = new Vector3(out.x, out.y * 0.7, out.z).multiplyScalar(radius * between(0.65, 1.12)).add(center)
    const color = greens(0.5 + 0.35 * out.y + between(-0.15, 0.15))
    const card = new PlaneGeometry(size, size).rotateZ(Math.PI / 4).scale(1, 0.55, 1)
    card.rotateZ(between(0, 6)).rotateX(between(-1, 1)).rotateY(between(-1.2, 1.2)).translate(x, y, z)
    return tinted(translucent(card, out.setY(out.y + 0.5).normalize()), () => color)
  }
  return [tinted(core, () => greens(0.3)), ...Array.from({ length: leaves }, leaf)]
}

function grow(seed: number, leaves: number): { wood: BufferGeometry; crown: BufferGeometry } {
  MathUtils.seededRandom(seed)
  const fork = new Vector3(0.15, 2.9, 0)
  const centers = Array.from({ length: BOUGHS }, (_, index) => {
    const up = index / (BOUGHS - 1)
    const reach = 2.15 * Math.sqrt(1 - up * up) * between(0.8, 1.1)
    return new Vector3().setFromCylindricalCoords(reach, index * 2.4 + seed, 2.75 + 2.3 * up)
  })
  const limbs = centers.map((center, index) => limb(new Vector3(0.03, 1.1 + index * 0.1, 0), center, 0.11))
  return {
    wood: mergeGeometries([limb(new Vector3(0, -0.2, 0), fork, 0.3), ...limbs]),
    crown: mergeGeometries(centers.flatMap((center) => bough(center, between(0.8, 1.1), leaves))),
  }
}

interface TreeProps {
  /** Its x and z. */
  at: [number, number]
  scale: number
  children: ReactNode
}

/** A trunk and a crown, as two meshes of one group. The children are its layers. */
export function Tree({ at: [x, z], scale, children }: TreeProps): ReactNode {
  const { wood, crown } = useMemo(() => grow(Math.round(x * z), isTest ? 15 : z > -20 ? 340 : 90), [x, z])
  return (
    <group position={[x, groundHeight(x, z), z]} scale={scale}>
      <mesh geometry={wood} castShadow receiveShadow>
        <meshLambertMaterial color="#6e5038" />
      </mesh>
      <mesh geometry={crown} castShadow>
        <meshLambertMaterial vertexColors />
      </mesh>
      {children}
    </group>
  )
}
