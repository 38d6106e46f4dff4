import instance from '../../../shaders/lib/instance.glsl'
import sway from '../../../shaders/sway.glsl'
import { glslLayer, SHARE } from '../../webgl/layer-class.js'
import { changesShape } from '../../webgl/shape.js'
import { swayDefinition } from './definition.js'

const wind = '$waves, $phases, $gust, $flutter'

const modes = {
  shear: `
    $weight = swayShearWeight($plant, $bent);
    vec3 $travel = swayTravel(($plant.toWorld * vec4($plant.origin, 1.0)).xyz, $direction, sin($plant.seed), ${wind});
    transformed += swayToMesh($plant, mat3($live)) * $travel * ($amplitude * $weight * ${SHARE});`,
  bend: `
    vec3 $up, $side;
    float $angle;
    vec3 $move = swayBend($plant, $bent, $stiffness, $direction, $amplitude, ${wind},
      $pushers, $pusherCount, $pushRadius, ${SHARE}, $up, $side, $angle, $weight);
    if ($angle != 0.0) transformed += inverse(mat3($live)) * $move;
    $up = mat3(viewMatrix) * $up;
    $side = mat3(viewMatrix) * $side;
    #ifdef RN_HULL
    for (int axis = 0; axis < 3; axis++) rn_turn[axis] = swayTurn(rn_turn[axis], $up, $side, $angle);
    #endif
    #ifdef RN_NORMALS
    transformedNormal = swayTurn(transformedNormal, $up, $side, $angle);
    #ifdef USE_TANGENT
    transformedTangent = swayTurn(transformedTangent, $up, $side, $angle);
    #endif
    #include <normal_vertex>
    #endif`,
}

/** Plants that move in the wind, with their shadows. After Godotneers. */
export class SwayLayer extends glslLayer(swayDefinition, {
  ...changesShape,
  glsl: ({ mode, view }) => [
    { vertexHead: instance },
    { vertexHead: sway },
    // The weight takes up a varying only while it is on view.
    view === 'mask'
      ? { vertexHead: 'varying float $weight;', fragmentHead: 'varying float $weight;', color: '$rnMask = $weight;' }
      : { vertexHead: 'float $weight;' },
    {
      vertex: `
        mat4 $live = rn_meshToWorld() * RN_INSTANCE;
        SwayPlant $plant = swayPlant($live, RN_INSTANCE, $toPlant, $toWorld, $stem, $traits);
        #ifdef RN_INSTANCE_ID
        if ($traits.z > 0.0) swayJoin($plant, $table, RN_INSTANCE_ID);
        #endif
        vec2 $bent = swaySpan($plant.ends, $span);
        ${modes[mode]}`,
    },
  ],
}) {}
