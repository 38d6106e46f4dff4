import { defineLayer, param } from 'rennet'

export const HologramLayer = defineLayer({
  name: 'Hologram',
  parameters: {
    tint: param.color('rgb(10%, 70%, 100%)'),
    lines: param.number(30, 5, 100),
    rimPower: param.number(3.5, 0.5, 8),
  },
  period: 4,
  glsl: {
    coverage: `
      float $rim = pow(1.0 - clamp(dot(surface.worldNormal, surface.toEye), 0.0, 1.0), $rimPower);
      float line = abs(fract(surface.worldPosition.y * $lines - $time) * 2.0 - 1.0);
      surface.coverage = smoothstep(0.1, 0.6, line + $rim);`,
    light: `
      float sweep = pow(fract(surface.worldPosition.y * 0.5 - $time * 0.25), 12.0);
      float shade = dot(surface.albedo, vec3(0.2126, 0.7152, 0.0722));
      surface.light = $tint * (shade + 2.0 * $rim + 2.0 * sweep);`,
  },
})
