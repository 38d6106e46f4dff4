import * as THREE from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { QUARTER } from '../../support/parts.js'

export const parts = ['band', 'frame', 'shells', 'rings', 'cushions'] as const
export type PartName = (typeof parts)[number]

const arc = (radius: number, tube: number, angle: number): THREE.BufferGeometry =>
  new THREE.TorusGeometry(radius, tube, 16, 56, angle).rotateZ(QUARTER - angle / 2)

const ring = (radius: number, tube: number, y: number): THREE.BufferGeometry =>
  arc(radius, tube, 4 * QUARTER)
    .rotateX(QUARTER)
    .translate(0, y, 0)

/** Both cups' copies of a shape that was made round y, with the ear below it. */
const onCups = (shape: THREE.BufferGeometry): THREE.BufferGeometry[] =>
  [0, Math.PI].map((turn) =>
    shape
      .clone()
      .rotateZ(-QUARTER - 0.14)
      .translate(0.86, -0.85, 0)
      .rotateY(turn),
  )

/** A mesh for each part, which has the part's name and a material of its own. */
export function createHeadphones(): Record<PartName, THREE.Mesh<THREE.BufferGeometry, THREE.MeshStandardMaterial>> {
  const part = (name: PartName, roughness: number, ...shapes: THREE.BufferGeometry[]) =>
    Object.assign(new THREE.Mesh(mergeGeometries(shapes), new THREE.MeshStandardMaterial({ roughness })), { name })
  const ends = [-1, 1].map((side) =>
    new THREE.SphereGeometry(0.11, 16, 16).translate(side * 1.13 * Math.sin(1.2), 1.13 * Math.cos(1.2), 0),
  )
  const band = mergeGeometries([arc(1.13, 0.11, 2.4), ...ends])
    .scale(1, 1, 2.4)
    .translate(0, 0.1, 0)
  const fork = arc(0.72, 0.04, Math.PI).rotateZ(QUARTER).rotateX(QUARTER).translate(0, 0.17, 0)
  const pins = new THREE.CylinderGeometry(0.07, 0.07, 1.54, 20).rotateX(QUARTER).translate(0, 0.17, 0)
  const shell = new THREE.SphereGeometry(1, 64, 32).scale(0.66, 0.29, 0.66).translate(0, 0.17, 0)
  const lining = new THREE.CylinderGeometry(0.5, 0.5, 0.3, 32)
  return {
    band: part('band', 0.7, band),
    frame: part(
      'frame',
      0.3,
      arc(1.15, 0.04, 3.5).scale(1, 1, 2).translate(0, 0.1, 0),
      ...onCups(fork),
      ...onCups(pins),
    ),
    shells: part('shells', 0.35, ...onCups(shell)),
    rings: part('rings', 0.3, ...onCups(ring(0.34, 0.04, 0.42)), ...onCups(ring(0.6, 0.05, 0.02))),
    cushions: part('cushions', 0.9, ...onCups(ring(0.46, 0.18, -0.14)), ...onCups(lining)),
  }
}
