import instance from '../../../shaders/lib/instance.glsl'
import trim from '../../../shaders/outline-trim.glsl'
import outline from '../../../shaders/outline.glsl'
import type { Layer } from '../../core/layer.js'
import type { Blend } from '../../core/shared-parameters.js'
import type { HullKind } from '../../scene/hull.js'
import { blendPart } from '../../webgl/blend.js'
import { hullDraw, type HullPart } from '../../webgl/hull.js'
import { glslLayer, withMasks } from '../../webgl/layer-class.js'
import { normalParts } from '../../webgl/view-space.js'
import { outlineDefinition } from './definition.js'

const marks = 'varying vec4 $marks;'

const hullParts = ({ blend }: { blend: Blend }, kind: HullKind, isMoved: boolean): HullPart[] => [
  // Other layers see the normals that the mesh itself has.
  { vertexHead: '#undef FLIP_SIDED', fragmentHead: '#undef FLIP_SIDED' },
  // A layer that turns the surface says so in `rn_turn`, since one normal can't tell how a corner's other faces turn.
  { vertexHead: '#define RN_HULL\nmat3 rn_turn = mat3(1.0);' },
  ...normalParts,
  { vertexHead: instance },
  { vertexHead: outline },
  ...(blend === 'normal' ? [] : [blendPart, { fragmentHead: '#define RN_HULL_BLENDS' }]),
  kind === 'solid' ? {} : { vertexHead: marks, fragmentHead: `${marks}\n${trim}` },
  // Nothing cuts this kind, so only a blend needs the map.
  kind === 'solid' && blend === 'normal' ? { fragmentHead: '#ifndef RN_HOOKED\n#undef USE_MAP\n#endif' } : {},
  {
    // The masks are worked out at this stage.
    vertex: 'float $share = $width * $rnMasks;',
    projected: `
      mat3 $toView = ${isMoved ? 'rn_turn * ' : ''}normalMatrix;
      #ifdef RN_INSTANCE_ID
      $toView *= outlineNormalMatrix(mat3(RN_INSTANCE));
      #endif
      #ifdef USE_SKINNING
      $toView *= outlineNormalMatrix(mat3(skinMatrix));
      #endif
      vec4 $corner = outlineCorner($table, gl_VertexID);
      mat4x3 $atRest = outlineUnpack($corner), $normals = $toView * $atRest;
      $normals = outlineNormalize($normals);
      #if defined(USE_MORPHNORMALS) || ${+isMoved}
      #ifdef RN_NORMALS
      vec3 $turned = transformedNormal;
      #else
      vec3 $turned = rn_turn * rn_viewNormal;
      #endif
      if (normal != vec3(0.0))
      $normals = outlineTurn($normals, rn_directionOr($toView * normal, vec3(0.0)), rn_directionOr($turned, vec3(0.0)));
      #endif

      bool $isPerspective = isPerspectiveMatrix(projectionMatrix);
      vec3 $toEye = $isPerspective ? normalize(-mvPosition.xyz) : vec3(0.0, 0.0, 1.0);
      vec4 $facing = $toEye * $normals;
      vec2 $span = 2.0 / vec2(projectionMatrix[0][0] * $aspect, projectionMatrix[1][1]);
      vec2 $shift = outlineMitre($normals, $facing, $toEye, $span) * $span * gl_Position.w * $share;
      ${
        kind === 'solid'
          ? ''
          : `$marks = vec4(outlineMarks($atRest, $facing, $corner.y < 0.0, $side) * sign($share), $corner.x < 0.0);
          if ($marks.xyz == vec3(0.0)) $shift *= 0.0;`
      }
      float $depth = outlineDepth($normals, $facing, $shift) + 0.5 * abs($span.y * gl_Position.w) * max($width, 0.002);
      mvPosition.xy += $shift;
      mvPosition.xyz += $depth * ($isPerspective ? normalize(mvPosition.xyz) : -$toEye);
      gl_Position = projectionMatrix * mvPosition;`,
    // A mask's code for pixels comes here, where it can be left out with the lighting.
    color: blend === 'normal' ? ' ' : 'vec3 $ink = rn_blend($blend, diffuseColor.rgb, $color);',
    light: `
      ${kind === 'solid' ? '' : 'if (!outlineIsOnLine($marks.xyz, $width * $height)) rn_kept = false;'}
      ${kind === 'sheets' ? 'if (gl_FrontFacing && $marks.w < 0.5) rn_kept = false;' : ''}
      outgoingLight = ${blend === 'normal' ? '$color' : '$ink'};`,
  },
]

const hull = /* @__PURE__ */ hullDraw((layer: Layer, kind, isMoved) =>
  withMasks((self) => hullParts(self, kind, isMoved))(layer),
)

/** A line of even width round a mesh: an inverted hull, which is one more draw. */
export class OutlineLayer extends glslLayer(
  { ...outlineDefinition, hull },
  {
    glsl: ({ view }) => [view === 'mask' ? { color: '$rnMask = 1.0;' } : {}],
  },
) {}
