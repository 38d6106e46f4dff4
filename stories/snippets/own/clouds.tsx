import { defineLayer, param } from 'rennet'

export const CloudsLayer = defineLayer({
  name: 'Clouds',
  parameters: { cover: param.number(0.5, 0, 1), size: param.number(8, 1, 40) },
  period: 2 * Math.PI,
  speed: 0.01,
  glsl: {
    shadow: `
      // Points on one ray from the lamp are under the same bit of cloud.
      vec3 at = surface.worldPosition, up = surface.toLamp;
      vec2 sky = (at.xz - up.xz * at.y / max(up.y, 0.1)) / $size;
      sky += 20.0 * vec2(cos($time), sin($time));
      float clear = 0.75 * $valueNoise(sky) + 0.25 * $valueNoise(sky * 3.0);
      surface.shadow *= smoothstep(-0.05, 0.05, clear - $cover);`,
  },
})
