import { useFrame, type ThreeElements } from '@react-three/fiber'
import { useEffect, useMemo, type ReactNode } from 'react'
import * as THREE from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { createFoxGeometry, foxColors } from '../fox/geometry.js'
import { createRig, restOf, type Bones, type Joint } from '../fox/rig.js'
import { CRIMSON, drawArms, drawPlate, GOLD } from './art.js'
import { stand } from './poses.js'
import { lathe } from './shapes.js'

const QUARTER = Math.PI / 2

const ring = (radius: number, tube: number) => new THREE.TorusGeometry(radius, tube, 6, 28)
const dome = (angle: number) => new THREE.SphereGeometry(1, 24, 8, 0, 2 * Math.PI, 0, angle)

/** Copying it is much quicker than making it. */
let body: THREE.BufferGeometry | undefined

/** A fox in armour, as a loader would hand it over: a skin, and named props on its bones. */
function createPaladin() {
  const finish = (name: string, values: THREE.MeshStandardMaterialParameters) =>
    new THREE.MeshStandardMaterial({ name, side: THREE.DoubleSide, roughness: 0.7, ...values })
  const fur = finish('Fur', { vertexColors: true })
  const steel = finish('Steel', { map: drawPlate(), roughness: 0.35, metalness: 0.2 })
  const blade = finish('Blade', { color: '#dfe6ee', roughness: 0.3, flatShading: true })
  const gold = finish('Gold', { color: GOLD, roughness: 0.35, metalness: 0.2 })
  const cloth = finish('Cloth', { color: CRIMSON })
  const arms = finish('Paint', { map: drawArms() })

  const { bones, skeleton } = createRig()
  body ??= createFoxGeometry({ ...foxColors, scarf: CRIMSON })
  const skin = new THREE.SkinnedMesh(body.clone(), fur)
  Object.assign(skin, { name: 'Fox', frustumCulled: false }).bind(skeleton, new THREE.Matrix4())
  const meshes: THREE.Mesh<THREE.BufferGeometry, THREE.MeshStandardMaterial>[] = [skin]

  /** Hangs a prop on a bone. Its place is given in the resting model's space. */
  function wear(name: string, joint: Joint, at: THREE.Vector3Tuple, ...parts: [THREE.BufferGeometry, typeof fur][]) {
    const prop = Object.assign(new THREE.Group(), { name })
    prop.position.set(...at).sub(restOf(joint))
    const own = parts.map(([geometry, material]) => new THREE.Mesh(geometry, material))
    meshes.push(...own)
    bones[joint].add(prop.add(...own))
    return prop
  }

  const feathers = [0, 1, 2, 3, 4].map((index) =>
    new THREE.SphereGeometry(1, 10, 8)
      .scale(0.07, 0.22 - 0.012 * index, 0.08)
      .translate(0, 0.19, 0)
      .rotateX(0.45 - 0.42 * index)
      .translate(0, 0.38, 0),
  )
  const brim = ring(0.455, 0.028).rotateX(QUARTER).scale(1, 1, 0.89).translate(0, 0.09, 0)
  const helmet = dome(1.35).scale(0.465, 0.42, 0.415)
  wear('Helmet', 'head', [0, 1.55, 0], [helmet, steel], [brim, gold], [mergeGeometries(feathers), cloth]).rotateX(-0.3)

  const cuirass = lathe(24, [0.32, 0], [0.345, 0.1], [0.335, 0.22], [0.29, 0.35], [0.2, 0.46])
  wear('Body', 'chest', [0, 0.72, 0], [cuirass, steel], [ring(0.325, 0.03).rotateX(QUARTER), gold])
  wear('Tunic', 'hips', [0, 0.5, 0], [lathe(24, [0.4, 0], [0.36, 0.12], [0.3, 0.26]), cloth])
  for (const [joint, sign] of [
    ['armL', 1],
    ['armR', -1],
  ] as const) {
    const plate = dome(1.7).scale(0.17, 0.14, 0.15)
    wear('Arm', joint, [sign * 0.32, 1.1, 0], [plate, steel])
  }

  const face = new THREE.CircleGeometry(0.3, 28).translate(0, 0, 0.01)
  wear('Shield', 'forearmL', [0.68, 1.03, 0.12], [face, arms], [ring(0.31, 0.035), gold]).rotateY(0.75)
  const edge = lathe(4, [0.06, 0.1], [0.07, 0.7], [0, 0.86]).scale(1, 1, 0.35)
  const guard = new THREE.CapsuleGeometry(0.03, 0.22, 3, 8).rotateZ(QUARTER).translate(0, 0.11, 0)
  wear('Sword', 'forearmR', [-0.68, 1.08, 0], [edge, blade], [guard, gold]).rotation.set(0.1, -0.6, 0.2)

  for (const mesh of meshes) mesh.castShadow = true
  const dispose = (): void => {
    for (const { geometry, material } of meshes) [geometry, material, material.map].forEach((part) => part?.dispose())
    skeleton.dispose()
  }
  return { scene: new THREE.Group().add(bones.hips, skin), bones, dispose }
}

type PaladinProps = Pick<ThreeElements['group'], 'position' | 'rotation' | 'children'> & {
  /** Poses the bones each frame. Unset: on guard. */
  pose?: (bones: Bones, seconds: number) => void
}

/** Its parts are called Fox, Helmet, Body, Arm, Tunic, Shield and Sword. Its children are layers. */
export function Paladin({ pose = stand, ...props }: PaladinProps): ReactNode {
  const { scene, bones, dispose } = useMemo(() => createPaladin(), [])
  useEffect(() => dispose, [dispose])
  useFrame(({ clock }) => pose(bones, clock.elapsedTime + scene.position.x))
  return <primitive object={scene} {...props} />
}
