import { ShaderMaterial, WebGLRenderTarget } from 'three'
import fragmentShader from '../../shaders/enlarge.glsl'
import type { AnyEffect, DrawSmall } from '../core/effect-state.js'
import { createDrawSmall } from '../scene/draw-small.js'

const vertexShader = `uniform vec4 mapping; varying vec2 at;
  void main() { at = uv * mapping.xy + mapping.zw; gl_Position = vec4(position, 1.0); }`

export const drawSmallFor = (effect: AnyEffect): DrawSmall =>
  createDrawSmall(effect, {
    createTarget: (options) => new WebGLRenderTarget(1, 1, options),
    createMaterial({ texture, depthTexture }, mapping) {
      const uniforms = { colors: { value: texture }, depths: { value: depthTexture }, mapping: { value: mapping } }
      return new ShaderMaterial({ uniforms, vertexShader, fragmentShader })
    },
  })
