import { Group, MeshStandardMaterial, SkinnedMesh } from 'three'
import { createClips } from './clips.js'
import { createParts } from './geometry.js'
import { createRig } from './rig.js'

/**
 * A rigged mouse with a sword, as a loader would give it. It is 1.7 tall and faces +z. Its meshes are Body, Face, Cape,
 * Sword and Shield, and its `animations` are Idle, Run and Strike.
 */
export function createMouse(): Group {
  const { bones, skeleton } = createRig()
  const material = new MeshStandardMaterial({ name: 'Paint', vertexColors: true, roughness: 0.8 })
  const meshes = Object.entries(createParts()).map(([name, geometry]) => {
    const mesh = new SkinnedMesh(geometry, material)
    mesh.bind(skeleton, mesh.matrixWorld)
    // three measures a skinned mesh's bounds once, and a swung sword leaves them.
    return Object.assign(mesh, { name, castShadow: true, frustumCulled: false })
  })
  return Object.assign(new Group(), { name: 'Mouse', animations: createClips() }).add(bones.hips, ...meshes)
}

export function disposeMouse(mouse: Group): void {
  for (const mesh of mouse.children.filter((child) => child instanceof SkinnedMesh))
    for (const resource of [mesh.geometry, mesh.material, mesh.skeleton]) resource.dispose()
}
