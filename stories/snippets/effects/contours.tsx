import { defineEffect, param } from 'rennet/effects'

export const ContoursEffect = defineEffect({
  name: 'Contours',
  parameters: { color: param.color('#3a2418'), spacing: param.number(0.25, 0.05, 1) },
  glsl: {
    color: `
      float height = frame.worldPosition.y / $spacing;
      float steep = step(abs(frame.worldNormal.y), 0.98);
      frame.mask = steep * step(fract(height), 0.15);
      frame.color.rgb = mix(frame.color.rgb, $color * frame.color.a, frame.mask);`,
  },
})
