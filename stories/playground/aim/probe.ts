// What lies under a pixel of the picture.
import type { RootState } from '@react-three/fiber'
import {
  Color,
  MeshBasicMaterial,
  Raycaster,
  SRGBColorSpace,
  Scene,
  Vector2,
  WebGLRenderTarget,
  type Intersection,
  type Mesh,
  type PerspectiveCamera,
  type SkinnedMesh,
} from 'three'
import { withMaterial } from '../copied/withMaterial.js'
import { spareRenderer } from '../files/spareRenderer.js'
import { SUBJECT } from '../Scene.js'

/** In CSS pixels from the canvas's top left corner. */
export type Pixel = readonly [x: number, y: number]

export function hitAt({ scene, camera, size }: RootState, [x, y]: Pixel): Intersection | undefined {
  const subject = scene.getObjectByName(SUBJECT)!
  // three measures a skinned mesh once, and the clip has moved it since.
  for (const mesh of subject.getObjectsByProperty('isSkinnedMesh', true) as SkinnedMesh[]) {
    mesh.computeBoundingBox()
    mesh.computeBoundingSphere()
  }
  const raycaster = new Raycaster()
  raycaster.setFromCamera(new Vector2((2 * x) / size.width - 1, 1 - (2 * y) / size.height), camera)
  return raycaster.intersectObject(subject).find(({ object }) => 'isMesh' in object)
}

/**
 * The subject's own colour, unlit and without layers, which is what a layer compares with. With `isLit`, the frame's
 * as an effect gets it. It is drawn and read back, since a compressed texture has no texels to look up.
 */
export function colorAt(state: RootState, [x, y]: Pixel, isLit: boolean): string | undefined {
  const { scene, size } = state
  // WebGPURenderer can't be read at once, and no other renderer can draw its layers.
  const gl = 'isWebGPURenderer' in state.gl ? spareRenderer() : state.gl
  const camera = state.camera.clone() as PerspectiveCamera
  camera.setViewOffset(size.width, size.height, x, y, 1, 1)
  const plain = isLit && gl === state.gl ? undefined : withMaterial(scene.getObjectByName(SUBJECT)!, MeshBasicMaterial)
  const materials = (plain?.getObjectsByProperty('isMesh', true) ?? []).flatMap((mesh) => (mesh as Mesh).material)

  const target = new WebGLRenderTarget(1, 1, { colorSpace: SRGBColorSpace })
  const bytes = new Uint8Array(4)
  const alpha = gl.getClearAlpha()
  gl.setRenderTarget(target)
  gl.setClearAlpha(0)
  gl.clear()
  gl.render(plain ? new Scene().add(plain) : scene, camera)
  gl.readRenderTargetPixels(target, 0, 0, 1, 1, bytes)
  gl.setClearAlpha(alpha)
  gl.setRenderTarget(null)
  for (const resource of [target, ...materials]) resource.dispose()
  if (!bytes[3]) return
  // Blending has multiplied the colour by its alpha.
  const color = new Color((bytes[0] << 16) | (bytes[1] << 8) | bytes[2]).multiplyScalar(255 / bytes[3])
  return `#${color.getHexString()}`
}
