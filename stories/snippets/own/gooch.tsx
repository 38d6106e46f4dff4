import { defineLayer, param } from 'rennet'
import { dot, mix } from 'three/tsl'

export const GoochLayer = defineLayer({
  name: 'Gooch',
  parameters: { cool: param.color('#1c40d0'), warm: param.color('#ffb840') },
  glsl: {
    lamp: `
      float facing = 0.5 + 0.5 * dot(surface.worldNormal, surface.toLamp);
      vec3 tone = mix($cool, $warm, facing * facing) + 0.4 * facing * surface.albedo;
      surface.directDiffuse = surface.lampColor * tone;`,
    ambient: `surface.indirectDiffuse = 0.2 * surface.albedo * surface.flatAmbientColor;`,
  },
  tsl: {
    lamp(surface, { cool, warm }) {
      const facing = dot(surface.worldNormal, surface.toLamp).mul(0.5).add(0.5)
      const tone = mix(cool, warm, facing.pow2()).add(surface.albedo.mul(facing, 0.4))
      surface.directDiffuse = surface.lampColor.mul(tone)
    },
    ambient(surface) {
      surface.indirectDiffuse = surface.albedo.mul(surface.flatAmbientColor, 0.2)
    },
  },
})
