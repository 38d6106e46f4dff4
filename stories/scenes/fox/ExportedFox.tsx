import { useFrame, type ThreeElements } from '@react-three/fiber'
import { useEffect, useMemo, type ReactNode } from 'react'
import { DoubleSide, Group, Matrix4, MeshStandardMaterial, Skeleton, SkinnedMesh, Vector3 } from 'three'
import { dance } from './dance.js'
import { createFoxGeometry } from './geometry.js'
import { createRig } from './rig.js'

/** The fox as a loader would hand it over: a scene that holds an armature, and in that the bones and the skin. */
function createModel(centimetres: boolean) {
  const [turn, perMetre] = centimetres ? [Math.PI / 2, 100] : [0, 1]
  const armature = new Group().rotateX(turn)
  const fromMetres = new Matrix4().makeRotationX(-turn).scale(new Vector3().setScalar(perMetre))
  const toMetres = fromMetres.clone().invert()

  const { bones, skeleton: rig } = createRig()
  const inverses = rig.boneInverses.map((inverse) => inverse.clone().multiply(toMetres))
  const skin = new SkinnedMesh(
    createFoxGeometry().applyMatrix4(fromMetres),
    new MeshStandardMaterial({ vertexColors: true, side: DoubleSide, roughness: 0.5 }),
  )
  Object.assign(skin, { castShadow: true, frustumCulled: false }).bind(new Skeleton(rig.bones, inverses), new Matrix4())

  // The dance is written in metres with y up, so the bones hang from a node that has those.
  const root = new Group().add(bones.hips)
  root.applyMatrix4(fromMetres)
  return { scene: new Group().add(armature.add(root, skin)), skin, bones }
}

type ExportedFoxProps = Pick<ThreeElements['group'], 'position' | 'scale' | 'children'> & {
  /** Its vertices are in centimetres and lie on their back, under an armature that stands them up. It is 200 tall. */
  centimetres?: boolean
}

/** A dancing fox with a material of its own. Its children are layers. */
export function ExportedFox({ centimetres = false, ...props }: ExportedFoxProps): ReactNode {
  const { scene, skin, bones } = useMemo(() => createModel(centimetres), [centimetres])
  useEffect(() => () => [skin.geometry, skin.material, skin.skeleton].forEach((part) => part.dispose()), [skin])
  useFrame(({ clock }) => dance(bones, clock.elapsedTime * 1.6))
  return <primitive object={scene} {...props} />
}
