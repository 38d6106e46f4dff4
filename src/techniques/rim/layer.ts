import type { Material, Mesh } from 'three'
import shader from '../../../shaders/rim.glsl'
import { describeLayer, param, type Parameter } from '../../authoring.js'
import { bounded } from '../lib/bounded.js'
import { flatnessOf } from './flatness.js'

const share = param.number(0, 0, 1)
const shareOrFlag: Parameter<number | boolean, number> = {
  ...share,
  parse: (input) => share.parse(typeof input === 'boolean' ? +input : input),
}

/** How far from a silhouette a flat face is lit at a width of 1, in frame heights. */
const REACH = 0.035

/** Whether the rim needs the distance to the silhouette, as well as the normal. Glass has no silhouette to measure. */
function hasFlatFaces({ geometry }: Mesh, material: Material & { flatShading?: boolean }): boolean {
  const flatness = flatnessOf(geometry)
  const isGlass = !material.depthWrite || (material.transparent && material.opacity < 1)
  return flatness === 'level'
    ? !('isSpriteMaterial' in material)
    : !isGlass && (flatness === 'faceted' || !!material.flatShading)
}

/** Lights a surface along its outline, all round or on the lit side. */
export const rim = describeLayer({
  name: 'Rim',
  parameters: {
    /** The light that it adds. */
    color: param.color('#cfc4ad'),
    /** How far in from the outline it reaches, as the cosine of the angle to the eye. 1 reaches the middle. */
    width: param.number(0.4, 0, 1),
    /** How much of its width it fades over. 0 is crisp and antialiased. */
    softness: param.number(0.25, 0, 1),
    /** 0 goes all round. 1, or `true`, keeps it to where a lamp shines. */
    lightSide: shareOrFlag,
    /** Adds the colour this many times more, so that it blooms. */
    glow: param.number(0, 0, 8),
  },
  presets: {
    /** A crisp, warm edge where the lamps shine. It suits Toon. */
    sunlit: { color: '#ffd9a0', width: 0.5, softness: 0, lightSide: 1 },
    moonlit: { color: '#6f9cf0', width: 0.55, softness: 0.4, lightSide: 0.5 },
    velvet: { color: '#c98aa8', width: 0.85, softness: 1 },
    /** For Bloom. */
    neon: { color: '#18c8ff', width: 0.45, softness: 0.7, glow: 3 },
  },
  lacks: (material) => ('isSpriteMaterial' in material ? 'side that turns away from the eye' : undefined),
  skipsLines: true,
  edges: ({ width }, mesh, material) =>
    width < 1 && hasFlatFaces(mesh, material) ? { reach: REACH * Math.max(width, 0) } : undefined,
  meshUniforms: { hasFlatFaces: ['bool', (_, { mesh, material }) => hasFlatFaces(mesh, material)] },
  uniforms: {
    softness: bounded('softness'),
    lightSide: bounded('lightSide'),
    glow: bounded('glow', 0, Infinity),
  },
  glsl: {
    fragmentHead: shader,
    // `mask` carries the shade from lamp to lamp. It ends as how lit the place is, which without lamps is 1.
    lamp: 'surface.mask *= 1.0 - rimLit(surface.dotNL, surface.lampColor, surface.shadow);',
    ambient: 'surface.mask = 1.0 - surface.mask * min(surface.lampCount, 1.0);',
    light: `
      float width = $width * mix(1.0, surface.mask, $lightSide);
      surface.mask = rimBand(dot(surface.worldNormal, surface.toEye), width, $softness);
      if ($hasFlatFaces) {
        float near = rimNear($edgesAt(vec2(0.0)).x, ${REACH} * min(width, 1.0), $softness, surface.pixel);
        surface.mask *= max(near, smoothstep(0.9, 1.0, $width));
      }
      surface.light += $color * (1.0 + $glow) * surface.mask;`,
  },
})
