import dissolve from '../../../shaders/dissolve.glsl'
import ink from '../../../shaders/lib/ink.glsl'
import { defineEffect } from '../../webgl/effect.js'
import { coverOf, cutAt, ember, flatNoise } from './front.js'
import { dissolveEffectDefinition } from './definition.js'

const fromColor = 'vec4 behind = vec4(clamp($color, 0.0, 1e4), 1.0) * inputColor.a;'
const fromMap = `
  vec4 behind = texture2D($map, ($mapTransform * vec3(uv, 1.0)).xy);
  if ($encoded) behind = sRGBTransferEOTF(behind);
  if (!$premultiplied) behind.rgb *= behind.a;`

/** A screen transition: eats the frame away to a colour or to another picture. After Greg Lobanov. */
export class DissolveEffect extends defineEffect(dissolveEffectDefinition, {
  sources: [ink, dissolve],
  main: (self) => `
    ${cutAt(self, 'vec3(uv.x * aspect, uv.y, 0.0)', flatNoise)}
    ${coverOf('1.0')}
    ${self.map ? fromMap : fromColor}
    vec3 kept = mix(inputColor.rgb, $edgeColor * inputColor.a, $rim) + ${ember} * inputColor.a;
    outputColor = vec4(kept, inputColor.a) * $cover + behind * (1.0 - $cover);`,
}) {}
