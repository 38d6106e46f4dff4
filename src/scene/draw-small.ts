// Draws a scene in large texels that hold still as an orthographic camera pans. After t3ssel8r and David Holland.
import {
  DepthStencilFormat,
  DepthTexture,
  FloatType,
  MathUtils,
  Matrix4,
  Mesh,
  NearestFilter,
  NoBlending,
  OrthographicCamera,
  PlaneGeometry,
  UnsignedInt248Type,
  Vector2,
  Vector3,
  Vector4,
  VSMShadowMap,
  type Camera,
  type DirectionalLight,
  type Material,
  type Object3D,
  type RenderTarget,
  type RenderTargetOptions,
} from 'three'
import { EFFECT, type AnyEffect, type DrawSmall } from '../core/effect-state.js'
import { objectOf } from '../core/target.js'
import { frame as rendering } from './frame/seen.js'
import { assign, override, undoAfter, type Undo } from './intercept.js'

/** What `createDrawSmall` needs of a back end. */
export interface Enlarger {
  createTarget(options: RenderTargetOptions): RenderTarget
  /** Fills the frame with the target's colour and depth, read at `uv * mapping.xy + mapping.zw`. */
  createMaterial(small: RenderTarget, mapping: Vector4): Material
}

/** `frame.texel` repeats after this many texels, so that it stays exact far from the origin. */
const PERIOD = 1024

const [point, shift] = [/* @__PURE__ */ new Vector3(), /* @__PURE__ */ new Vector3()]

/** Moves an object and its descendants along the camera's right and up, to the nearest corner of a texel. */
function snapToGrid(object: Object3D, camera: Camera, texel: Vector2): Undo {
  object.updateWorldMatrix(true, false)
  const { matrixWorld, matrixWorldAutoUpdate } = object
  const [before, view] = [matrixWorld.clone(), camera.matrixWorldInverse]
  const origin = shift.setFromMatrixPosition(view)
  const { x, y, z } = point.setFromMatrixPosition(before).applyMatrix4(view).sub(origin)
  point.set(Math.round(x / texel.x) * texel.x, Math.round(y / texel.y) * texel.y, z)
  matrixWorld.setPosition(point.add(origin).applyMatrix4(view.clone().invert()))
  object.matrixWorldAutoUpdate = false
  object.updateMatrixWorld(true)
  return () => {
    matrixWorld.copy(before)
    object.updateMatrixWorld(true)
    object.matrixWorldAutoUpdate = matrixWorldAutoUpdate
  }
}

/** Multiplies the camera's projection by `crop`, also if three works out the projection again in mid-render. */
function reframe(camera: Camera, crop: Matrix4): Undo {
  const { projectionMatrix, projectionMatrixInverse, updateProjectionMatrix } = camera as OrthographicCamera
  const own = new Matrix4()
  function apply(): void {
    own.copy(projectionMatrix)
    projectionMatrixInverse.copy(projectionMatrix.premultiply(crop)).invert()
  }
  apply()
  const undo = override(camera, { updateProjectionMatrix: () => (updateProjectionMatrix.call(camera), apply()) })
  return () => {
    undo()
    projectionMatrixInverse.copy(projectionMatrix.copy(own)).invert()
  }
}

export function createDrawSmall(effect: AnyEffect, enlarger: Enlarger): DrawSmall {
  const { technique, frame } = effect[EFFECT]
  const [mapping, flat] = [new Vector4(), new OrthographicCamera(-1, 1, 1, -1, -1, 1)]
  let held: { small: RenderTarget; quad: Mesh<PlaneGeometry, Material> } | undefined
  frame.lifetime.addEventListener('dispose', () => {
    if (held) for (const each of [held.small, held.quad.geometry, held.quad.material]) each.dispose()
    held = undefined
  })

  function create({ texture: { type, colorSpace }, stencilBuffer }: RenderTarget): NonNullable<typeof held> {
    const depthTexture = new DepthTexture(1, 1, stencilBuffer ? UnsignedInt248Type : FloatType)
    if (stencilBuffer) depthTexture.format = DepthStencilFormat
    const filters = { minFilter: NearestFilter, magFilter: NearestFilter }
    const small = enlarger.createTarget({ ...filters, type, stencilBuffer, depthTexture })
    small.texture.colorSpace = colorSpace
    const material = Object.assign(enlarger.createMaterial(small, mapping), { blending: NoBlending })
    return { small, quad: new Mesh(new PlaneGeometry(2, 2), material) }
  }

  return (renderer, scene, camera) => {
    const target = renderer.getRenderTarget()!
    const { small, quad } = (held ??= create(target))
    const { size } = frame
    const texels = technique.texels!(effect as never, frame)
    const side = MathUtils.clamp(Math.round(texels.size) || 1, 1, Math.max(size.y, 1))
    // An extra column and row leave room for the picture to slide.
    small.setSize(Math.ceil(size.x / side) + 1, Math.ceil(size.y / side) + 1)

    // In pixels, a corner of some texel. Under an orthographic camera, that is where the world's origin shows.
    const corner = size.clone().multiplyScalar(0.5).round()
    const undos: Undo[] = [() => renderer.setRenderTarget(target)]
    const { elements } = camera.projectionMatrix
    if (!elements[11]) {
      camera.updateWorldMatrix(true, false)
      const texel = new Vector2(2 / elements[0], 2 / elements[5]).divide(size).multiplyScalar(side)
      for (const object of (texels.snap ?? []).map(objectOf))
        if (object?.isObject3D) undos.push(snapToGrid(object, camera, texel))
      corner.copy(point.setScalar(0).project(camera)).addScalar(1).multiply(size).multiplyScalar(0.5)
    }
    const before = corner.clone().divideScalar(side).ceil()
    // How far the small picture reaches beyond the frame's left and bottom, and its whole size, in pixels.
    const margin = before.clone().multiplyScalar(side).sub(corner)
    const span = new Vector2(small.width, small.height).multiplyScalar(side)
    const [scale, offset] = [size.clone().divide(span), margin.clone().multiplyScalar(2).add(size).divide(span)]
    undos.push(reframe(camera, new Matrix4().makeScale(scale.x, scale.y, 1).setPosition(offset.x - 1, offset.y - 1, 0)))

    undos.push(assign(renderer, { autoClear: true }), assign(rendering, { inTexels: true }))
    // three softens a shadow with noise that is tied to the frame, and so would crawl over the scene.
    scene.traverseVisible((object) => {
      const { castShadow, shadow } = object as DirectionalLight
      if (castShadow && shadow && renderer.shadowMap.type !== VSMShadowMap) undos.push(override(shadow, { radius: 0 }))
    })
    renderer.setRenderTarget(small as never)
    undoAfter(undos, () => renderer.render(scene, camera))
    const { x, y } = margin.round()
    mapping.set(scale.x, scale.y, x / span.x, y / span.y)
    const [column, row] = [-before.x, -before.y].map((first) => MathUtils.euclideanModulo(first, PERIOD))
    frame.grid.set(size.x / side, size.y / side, column + x / side, row + y / side)
    renderer.render(quad, flat)
  }
}
