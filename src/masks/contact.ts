import { describeMask, param } from '../authoring.js'

/** 1 where a surface is close in front of an opaque one. */
export const contactMask = describeMask({
  name: 'Contact',
  parameters: {
    /** The gap at which it has fallen to 0, along the view, in world units. */
    distance: param.number(0.5, 0, 3),
    /** The share of that distance over which it falls. 0 is crisp. */
    softness: param.number(1, 0, 1),
  },
  glsl: {
    mask: `
      float gap = dot(surface.worldPosition - surface.behind, surface.toEye);
      float fall = max($softness * $distance, min(fwidth(gap), 0.1 * $distance));
      surface.mask = smoothstep(0.0, 1.0, ($distance - gap) / max(fall, 1e-6));`,
  },
})
