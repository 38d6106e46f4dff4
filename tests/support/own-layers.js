// Layers as a user writes them, with nothing but the public entry.
import { param } from 'rennet'
import { fract, mix, smoothstep, vec3 } from 'three/tsl'

/** It has a clock, and lays ink on the albedo. */
export const stripes = {
  name: 'Stripes',
  parameters: { count: param.number(8, 1, 40), ink: param.color('crimson') },
  period: 1,
  presets: { candy: { count: 5, ink: 'hotpink' } },
  glsl: {
    color: `
      float wave = abs(fract(surface.uv.x * $count + $time) - 0.5);
      surface.mask = smoothstep(0.2, 0.3, wave);
      surface.albedo = mix(surface.albedo, $ink, surface.mask);`,
  },
}

/** It has both kinds of body: it leans the mesh, punches holes in it, and lights their edges. */
export const lace = {
  name: 'Lace',
  parameters: {
    lean: param.vector(0.3, 0, 0),
    holes: param.number(3, 1, 10),
    size: param.number(0.3, 0, 0.5),
    edge: param.color('gold'),
    shape: param.mode('round', 'square'),
  },
  glsl: {
    vertex: 'surface.position += $lean * surface.uv.y;',
    coverage: `
      vec2 cell = abs(fract(surface.uv * $holes) - 0.5);
      float $gap = ($shape == 0 ? length(cell) : max(cell.x, cell.y)) - $size;
      surface.coverage = step(0.0, $gap);
      surface.mask = 2.0 * $gap + 0.5;`,
    color: 'surface.emission += vec3(0.0, 0.0, 0.1);',
    light: 'surface.light = mix($edge, surface.light, smoothstep(0.0, 0.15, $gap));',
  },
  tsl: {
    vertex: (surface, { lean }) => surface.position.addAssign(lean.mul(surface.uv.y)),
    coverage(surface, props) {
      surface.coverage = gapOf(surface, props).step(0)
      surface.mask = gapOf(surface, props).mul(2).add(0.5)
    },
    color: (surface) => surface.emission.addAssign(vec3(0, 0, 0.1)),
    light: (surface, props) =>
      (surface.light = mix(props.edge, surface.light, smoothstep(0, 0.15, gapOf(surface, props)))),
  },
}

function gapOf({ uv }, { holes, size, shape }) {
  const cell = fract(uv.mul(holes)).sub(0.5).abs()
  return (shape === 'round' ? cell.length() : cell.x.max(cell.y)).sub(size)
}
