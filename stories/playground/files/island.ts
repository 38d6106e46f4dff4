import { CylinderGeometry, Group, Mesh, MeshStandardMaterial, RingGeometry, type BufferGeometry } from 'three'
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'
import { createArt, PALMS } from '../../scenes/island/art.js'

/** The oval that is cut out of the island's sea. No rock stands on its rim. */
const OVAL = { x: -1.3, z: 2.2, width: 12.5, depth: 10.5 }
const BASE = 3.1

function cutOut(land: BufferGeometry): BufferGeometry {
  const { position } = land.attributes
  const isInside = (vertex: number): boolean =>
    Math.hypot((position.getX(vertex) - OVAL.x) / OVAL.width, (position.getZ(vertex) - OVAL.z) / OVAL.depth) < 1
  const corners = [...land.index!.array]
  const kept = corners.filter((_, at) => corners.slice(at - (at % 3), at - (at % 3) + 3).every(isInside))
  return mergeVertices(land.setIndex(kept).toNonIndexed())
}

const onOval = (round: BufferGeometry): BufferGeometry =>
  round.scale(OVAL.width, 1, OVAL.depth).translate(OVAL.x, 0, OVAL.z)

/** A small level, whose `Sea` has a bed and shores. */
export function createIsland(): Group {
  const art = createArt()
  const painted = new MeshStandardMaterial({ vertexColors: true })
  const part = (name: string, geometry: BufferGeometry, color?: string): Mesh =>
    Object.assign(new Mesh(geometry, color ? new MeshStandardMaterial({ color }) : painted), { name })

  const palms = PALMS.map(({ position, 'rotation-y': turn, scale }, index) => {
    const palm = part(`Palm${index + 1}`, art.palm)
    palm.position.fromArray(position)
    palm.scale.setScalar(scale)
    return palm.rotateY(turn)
  })
  const boat = part('Boat', art.boat)
  boat.position.set(4.6, 0, 9.4)
  return new Group().add(
    part('Land', cutOut(art.land)),
    part('Lamps', art.lights, '#ffd98a'),
    ...palms,
    boat.rotateY(0.3),
    part('Sea', onOval(new RingGeometry(0, 1, 72, 24).rotateX(-Math.PI / 2)), '#2f9fd8'),
    part('Base', onOval(new CylinderGeometry(1, 1, BASE, 72, 1, true).translate(0, -BASE / 2, 0)), '#1a5f9c'),
  )
}
