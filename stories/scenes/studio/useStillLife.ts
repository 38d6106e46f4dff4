import { useGLTF } from '@react-three/drei'
import { use } from 'react'
import { Group, Mesh, MeshPhysicalMaterial, type MeshPhysicalMaterialParameters, type Object3D } from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { marbleTexture, type Marble } from './marble.js'
import { bowl, orb, plinth, turn, vase, type Profile } from './profiles.js'

function piece(name: string, profile: Profile, marble: Marble, size: number, finish: MeshPhysicalMaterialParameters) {
  const material = new MeshPhysicalMaterial({ name, map: marbleTexture(profile, marble, size), ...finish })
  return Object.assign(new Mesh(turn(profile), material), { name })
}

async function exportStillLife(): Promise<string> {
  const bronze = { seed: 8, frequency: 1.3, colors: ['#2e1c10', '#6b4523', '#99693a', '#b98a4e', '#f0d296'] }
  const porcelain = { seed: 4, frequency: 1.8, colors: ['#6f7c88', '#c3c8c8', '#dddcd4', '#ebe8df', '#ffffff'] }
  const basalt = { seed: 6, colors: ['#0c0d10', '#1c1e24', '#2c2f36', '#4a4d54', '#a09e98'] }
  const jasper = { seed: 9, frequency: 0.7, colors: ['#2a0c10', '#6a1f1c', '#8f3626', '#b8683e', '#ecd0a4'] }

  const urn = piece('bronze', vase, bronze, 1024, { metalness: 0.85, roughness: 0.36 })
  urn.position.set(-0.35, 0, -0.3)
  const dish = piece('porcelain', bowl, porcelain, 512, { roughness: 0.4, clearcoat: 1 })
  dish.position.set(0.65, 0, 0.5)
  const ball = piece('jasper', orb, jasper, 512, { roughness: 0.15 })
  ball.position.set(-0.5, 0.33, 0.8)
  ball.scale.setScalar(0.33)
  const slab = piece('basalt', plinth, basalt, 768, { roughness: 0.7 })

  const glb = await new GLTFExporter().parseAsync(new Group().add(urn, dish, ball, slab), { binary: true })
  return URL.createObjectURL(new Blob([glb as ArrayBuffer], { type: 'model/gltf-binary' }))
}

let url: Promise<string> | undefined

/** Loads a generated .glb of four objects, each with its own textured PBR material. Suspends. */
export function useStillLife(): Object3D {
  const useDraco = false
  return useGLTF(use((url ??= exportStillLife())), useDraco).scene
}
