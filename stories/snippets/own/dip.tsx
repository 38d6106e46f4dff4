import { defineMask, param } from 'rennet'

export const DipMask = defineMask({
  name: 'Dip',
  parameters: { level: param.number(0.5, -1, 1), drips: param.number(0.03, 0, 0.1) },
  glsl: {
    mask: `
      vec3 at = surface.modelPosition;
      float edge = $level + $drips * (sin(at.x * 40.0) + sin(at.z * 27.0));
      surface.mask = 0.5 + 10.0 * (edge - at.y);`,
  },
})
