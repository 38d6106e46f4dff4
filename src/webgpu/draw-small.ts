import { RenderTarget } from 'three'
import { texture, uniform, uv, vec2 } from 'three/tsl'
import { NodeMaterial } from 'three/webgpu'
import type { AnyEffect, DrawSmall } from '../core/effect-state.js'
import { createDrawSmall } from '../scene/draw-small.js'

export const drawSmallFor = (effect: AnyEffect): DrawSmall =>
  createDrawSmall(effect, {
    createTarget: (options) => new RenderTarget(1, 1, options),
    createMaterial(small, values) {
      const mapping = uniform(values)
      const { x, y } = uv().mul(mapping.xy).add(mapping.zw)
      // This renderer's targets start at the top.
      const at = vec2(x, y.oneMinus())
      const nodes = { fragmentNode: texture(small.texture, at), depthNode: texture(small.depthTexture!, at).r }
      return Object.assign(new NodeMaterial(), nodes)
    },
  })
