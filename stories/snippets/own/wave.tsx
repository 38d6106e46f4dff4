import { defineLayer, param } from 'rennet'

export const WaveLayer = defineLayer({
  name: 'Wave',
  parameters: { height: param.number(0.1, 0, 0.4), ripples: param.number(4, 0, 12) },
  period: 2 * Math.PI,
  glsl: {
    vertexHead: `
      // The cloth is pinned at x = 0, and swings wider from there.
      float $lift(vec2 at) {
        float phase = (at.x + 0.5 * at.y) * $ripples - $time;
        return $height * at.x * (sin(phase) + 0.25 * sin(2.0 * phase - 4.0 * at.y));
      }`,
    vertex: `
      vec2 at = surface.position.xy;
      float lift = $lift(at);
      vec2 slope = (vec2($lift(at + vec2(0.01, 0.0)), $lift(at + vec2(0.0, 0.01))) - lift) / 0.01;
      surface.position.z += lift;
      surface.normal.xy -= slope * surface.normal.z;`,
  },
})
