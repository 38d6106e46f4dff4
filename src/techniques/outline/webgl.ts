// Outline's hull on WebGLRenderer.
import blend from '../../../shaders/lib/blend.glsl'
import instance from '../../../shaders/lib/instance.glsl'
import trim from '../../../shaders/outline-trim.glsl'
import shader from '../../../shaders/outline.glsl'
import type { Layer } from '../../core/layer.js'
import { STATE } from '../../core/parameter-state.js'
import type { HullKind } from '../../scene/hull.js'
import { hullDraw, type HullPart } from '../../webgl/hull.js'
import { either, normalParts } from '../../webgl/inputs.js'
import { withMasks } from '../../webgl/layer-class.js'

const marks = 'varying vec4 $marks;'

const hullParts = (blends: boolean, kind: HullKind, isMoved: boolean): HullPart[] => [
  // Other layers see the normals that the mesh itself has.
  { vertexHead: '#undef FLIP_SIDED', fragmentHead: '#undef FLIP_SIDED' },
  // `surface.rotation` joins `rn_turn`, since one normal can't tell how a corner's other faces turn.
  { vertexHead: '#define RN_HULL\nmat3 rn_turn = mat3(1.0);' },
  ...normalParts,
  { vertexHead: instance },
  { vertexHead: shader },
  ...(blends ? [{ fragmentHead: blend }, { fragmentHead: '#define RN_HULL_BLENDS' }] : []),
  kind === 'solid' ? {} : { vertexHead: marks, fragmentHead: `${marks}\n${trim}` },
  // Nothing cuts this kind, so only a blend needs the map.
  kind === 'solid' && !blends ? { fragmentHead: '#ifndef RN_HOOKED\n#undef USE_MAP\n#endif' } : {},
  {
    // The masks are worked out at this stage.
    vertex: 'float $share = $width * $rnMasks;',
    projected: `
      mat3 $toView = ${isMoved ? 'rn_turn * ' : ''}normalMatrix;
      #if defined(USE_INSTANCING) || defined(USE_BATCHING)
      $toView *= outlineNormalMatrix(mat3(RN_INSTANCE));
      #endif
      #ifdef USE_SKINNING
      $toView *= outlineNormalMatrix(mat3(skinMatrix));
      #endif
      ${kind === 'solid' ? '' : '$marks = '}outlineMove(mvPosition.xyz, outlineCorner($table, gl_VertexID), $toView,
        ${either('defined(USE_MORPHNORMALS)', 'true', `${isMoved}`)}, normal, ${either('defined(RN_NORMALS)', 'transformedNormal', 'rn_viewNormal')},
        projectionMatrix, $aspect, $width, $share, ${kind !== 'solid'}, ${kind === 'solid' ? '0.0' : '$side'});
      gl_Position = projectionMatrix * mvPosition;`,
    // A mask's code for pixels comes here, where it can be left out with the lighting.
    color: blends ? 'vec3 $ink = rn_blend($blend, diffuseColor.rgb, $color);' : ' ',
    light: `
      ${kind === 'solid' ? '' : 'if (!outlineIsOnLine($marks.xyz, $width * $height)) rn_kept = false;'}
      ${kind === 'sheets' ? 'if (gl_FrontFacing && $marks.w < 0.5) rn_kept = false;' : ''}
      outgoingLight = ${blends ? '$ink' : '$color'};`,
  },
]

export const outlineHull = hullDraw((layer: Layer, kind, isMoved) =>
  withMasks(layer, hullParts(layer[STATE].values.blend !== 'normal', kind, isMoved)),
)
