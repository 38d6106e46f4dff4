import { defineMask, param } from 'rennet'
import { sin } from 'three/tsl'

export const DipMask = defineMask({
  name: 'Dip',
  parameters: { level: param.number(0.5, -1, 1), drips: param.number(0.03, 0, 0.1) },
  glsl: {
    mask: `
      vec3 at = surface.modelPosition;
      float edge = $level + $drips * (sin(at.x * 40.0) + sin(at.z * 27.0));
      surface.mask = 0.5 + 10.0 * (edge - at.y);`,
  },
  tsl: {
    mask(surface, { level, drips }) {
      const at = surface.modelPosition
      const edge = level.add(drips.mul(sin(at.x.mul(40)).add(sin(at.z.mul(27)))))
      surface.mask = edge.sub(at.y).mul(10).add(0.5)
    },
  },
})
