import { float, mix } from 'three/tsl'
import { blend } from '../../webgpu/blend.js'
import { tslLayer } from '../../webgpu/layer-class.js'
import { masked } from '../../webgpu/part.js'
import { tintDefinition } from './definition.js'

/** Lays one colour over a surface, lit or glowing. */
export class TintLayer extends tslLayer(tintDefinition, ({ blend: mode }) => [
  {
    color(surface, $) {
      const { albedo, glow, unlit } = surface
      const [tint, share] = [blend(mode, albedo, $.color), masked(surface, $.strength)]
      surface.albedo = mix(albedo, tint, share)
      surface.unlit = mix(unlit ?? 0, $.unlit, share)
      surface.glow = mix(glow, tint.mul($.excess).add(mode === 'normal' ? 0 : glow), share)
      surface.mask = float(1)
    },
  },
]) {}
