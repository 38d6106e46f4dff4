import { defineLayer, param } from 'rennet'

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
})
