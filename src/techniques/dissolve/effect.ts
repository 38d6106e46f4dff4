import { Box3, Vector3 } from 'three'
import shader from '../../../shaders/dissolve.glsl'
import ink from '../../../shaders/lib/ink.glsl'
import { describeEffect, param, type Bounds, type Frame } from '../../authoring.js'
import { DRIFT_PERIOD } from '../lib/noise/drift.js'
import { cutAt, cutUniforms, frontUniforms, rimUniforms, type Cut } from './front.js'
import { cut, cutShowIf, rim, rimShowIf, type CutParameters, type RimParameters } from './parameters.js'

const own = {
  /** 0 leaves the frame whole, and 1 leaves only `color` or `map`. */
  progress: cut.progress,
  /** Where a radial dissolve starts, from 0 to 1 across and up the frame. Unset: the middle. */
  origin: cut.origin,
  /** Noise cells in the frame's height. */
  cells: cut.cells,
  /** The width of a rim along the cut, as a share of the frame. */
  edgeWidth: rim.edgeWidth,
  /** How much brighter the rim gets, so that a later Bloom takes it up. */
  glow: rim.glow,
  /** What the frame is eaten away to. */
  color: param.color('black'),
  /** A picture to eat through to, such as another scene's render target. It takes the place of `color`. */
  map: param.texture(),
}

const ground: Bounds = { space: 'screen', box: new Box3(new Vector3(), new Vector3()) }

function groundOf(_: Cut, { size }: Frame): Bounds {
  ground.box.max.set(size.x / size.y, 1, 0)
  return ground
}

const fromColor = 'vec4 behind = vec4(clamp($color, 0.0, 1e4), 1.0) * frame.color.a;'
const fromMap = `
  vec4 behind = texture($map, ($map.transform * vec3(frame.uv, 1.0)).xy);
  if ($map.isEncoded) behind = sRGBTransferEOTF(behind);
  if (!$premultiplied) behind.rgb *= behind.a;`

/** A screen transition: eats the frame away to a colour or to another picture. After Greg Lobanov. */
export const dissolveEffect = describeEffect({
  name: 'Dissolve',
  parameters: { ...cut, ...rim, ...own } as Omit<CutParameters & RimParameters, keyof typeof own> & typeof own,
  period: DRIFT_PERIOD,
  presets: {
    iris: { shape: 'radial', spread: 0.2, cells: 48 },
    wipe: { shape: 'wipe', direction: [1, -0.25, 0], spread: 0.35, cells: 48 },
  },
  panel: {
    main: ['progress', 'shape', 'color', 'cells', 'edgeWidth', 'edgeColor'],
    showIf: { ...cutShowIf, ...rimShowIf, color: ({ map }) => !map },
  },
  isAnimated: ({ amount, progress }) => amount !== 0 && progress > 0 && progress < 1,
  isNoOp: ({ progress }) => progress <= 0,
  appliesStrength: true,
  uniforms: {
    ...cutUniforms,
    ...rimUniforms,
    ...frontUniforms(groundOf),
    premultiplied: ['bool', ({ map }) => map!.isRenderTargetTexture || map!.premultiplyAlpha],
  },
  glsl: {
    head: [ink, shader],
    color: (props) => `
      ${cutAt(props, 'screen', 'vec3(frame.screen, 0.0)', '$progress')}
      float rim, heat, cover = dissolve(1.0, front, cut, $edgeWidth, $strength, false, rim, heat);
      ${props.map ? fromMap : fromColor}
      vec3 kept = mix(frame.color.rgb, $edgeColor * frame.color.a, rim) + $edgeColor * ($glow * heat) * frame.color.a;
      frame.color = vec4(kept, frame.color.a) * cover + behind * (1.0 - cover);
      frame.mask = cut;`,
  },
})
