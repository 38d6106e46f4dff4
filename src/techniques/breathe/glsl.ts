import breathe from '../../../shaders/breathe.glsl'
import ink from '../../../shaders/lib/ink.glsl'
import { glslLayer, SHARE } from '../../webgl/layer-class.js'
import { changesShape } from '../../webgl/shape.js'
import { breatheDefinition } from './definition.js'

/** Gives a magnified map crisp, living edges in place of blur. After Greg Lobanov. */
export class BreatheLayer extends glslLayer(breatheDefinition, {
  ...changesShape,
  glsl: ({ view }) => [
    { fragmentHead: ink },
    {
      fragmentHead: breathe,
      // Alpha that oozes becomes coverage, so that it cuts an opaque material too.
      sample: `
        vec4 $crisp = breathe(map, vMapUv, rn_texel, $window, $leastAlpha, $source, $tile, $drift, $cellSize,
          $amount, $threshold, ${view === 'mask'}, $rnMask);
        rn_coverage *= mix(1.0, $crisp.a, $ooze * $rnMasks);
        rn_texel = mix(rn_texel, vec4($crisp.rgb, 1.0), vec4(vec3(${SHARE}), $ooze * $rnMasks));`,
    },
  ],
}) {}
