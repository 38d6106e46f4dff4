import { MathUtils } from 'three'
import shader from '../../shaders/ink.glsl'
import { describeLayer, param } from '../authoring.js'
import { bounded } from './lib/bounded.js'

const MOST_WIDTH = 0.05
const { clamp } = MathUtils

/** Draws lines on silhouettes, creases, contacts and borders. */
export const ink = describeLayer({
  name: 'Ink',
  parameters: {
    /** The line's colour. It is not lit, and reaches the screen as given. */
    color: param.color('#1a1423'),
    /** The line's width, as a share of the frame's height, up to 0.05. */
    width: param.number(0.0028, 0, 0.02),
    /** The least fold that gets a line, in radians. */
    creaseAngle: param.number(0.7, 0.1, 3.14),
    /** What has a line between it, even where it is flush. `'color'` parts the colours of a palette texture. */
    borders: param.mode('none', 'object', 'material', 'color'),
    /** How far the line wanders, and its pressure varies. 0 is ruled, and 1 freehand. */
    wobble: param.number(0, 0, 1),
    /** How much thinner the line is in light, and how much thicker in shade. */
    swell: param.number(0, 0, 1),
    /** In pixel art, where a line is one texel thick: how much a convex crease is lightened, in place of its ink. */
    ridges: param.number(0, 0, 2),
  },
  // With a speed of 1, three drawings take turns eight times a second.
  period: 3 / 8,
  speed: 0,
  isAnimated: ({ wobble }) => wobble > 0,
  presets: {
    /** A clean, even pen that parts colours too. */
    technical: { color: '#14161c', width: 0.002, borders: 'color' },
    /** Thin in the light, and heavy in shade. */
    brush: { color: '#0d0a10', width: 0.0042, swell: 0.8, wobble: 0.25, creaseAngle: 0.9 },
    /** A loose line that boils. */
    pencil: { color: '#3b3440', width: 0.0022, wobble: 1, speed: 1, borders: 'color' },
  },
  blend: true,
  appliesStrength: true,
  skipsLines: true,
  lacks: (material) =>
    'isSpriteMaterial' in material && material.transparent && !material.alphaTest
      ? 'alphaTest, and so no edge'
      : undefined,
  edges: ({ width, wobble, swell, creaseAngle, borders }) => ({
    reach: clamp(width, 0, MOST_WIDTH) * (1 + 0.5 * clamp(wobble, 0, 1)) * (1 + 0.6 * clamp(swell, 0, 1)),
    creaseAngle,
    borders,
    withRoom: true,
  }),
  uniforms: {
    width: bounded('width', 0, MOST_WIDTH),
    wobble: bounded('wobble'),
    swell: bounded('swell'),
    ridges: bounded('ridges', 0, 100),
  },
  glsl: {
    fragmentHead: shader,
    light: `
      const float WAVELENGTH = 0.03, WANDER = 0.002;
      float width = $width, cell = sqrt(length(cross(dFdx(surface.objectPosition), dFdy(surface.objectPosition))));
      vec2 shift = vec2(0.0);
      float pressure = 1.0;
      if ($wobble > 0.0) {
        cell *= WAVELENGTH / surface.pixel;
        vec3 place = surface.objectPosition;
        float drawing = 7.0 * floor(8.0 * $time + 1e-3);
        vec2 waver = vec2(inkWaver(place, cell, drawing), inkWaver(place, cell, drawing + 31.0));
        shift = WANDER * $wobble * waver;
        width *= 1.0 + 0.5 * $wobble * clamp(waver.x - waver.y, -1.0, 1.0);
        pressure -= 0.6 * $wobble * $wobble * $valueNoise(place * exp2(floor(-log2(0.1 * cell + 1e-12))) + drawing);
      }
      float lit = luminance(surface.light) / (luminance(surface.albedo) + 1e-3);
      width *= 1.0 + $swell * (0.6 - 1.2 * smoothstep(0.15, 0.8, lit));
      vec3 edges = $edgesAt(shift) / surface.pixel;
      surface.mask = inkLine(edges, width / surface.pixel) * pressure;
      if (surface.inTexels && $width > 0.0) {
        float fold = edges.y < 1.0 ? surface.fold : 0.0;
        bool isOutline = edges.x < 0.99, isCrease = abs(fold) > $creaseAngle, isRidge = fold > 0.0 && $ridges > 0.0;
        surface.mask = float(isOutline || (isCrease && !isRidge));
        if (isCrease && isRidge && !isOutline) surface.light *= 1.0 + $ridges * surface.share;
      }
      if (surface.mask > 0.0) {
        vec3 color = $blend == 0 ? max($onScreen($color), 0.0) : $blendOver(surface.light, $color);
        surface.light = $mixLight(surface.light, color, surface.mask * surface.share);
      }`,
  },
})
