import { EffectAttribute } from 'postprocessing'
import { type Camera } from 'three'
import hash from '../../../shaders/lib/hash.glsl'
import pointillism from '../../../shaders/pointillism.glsl'
import { defineEffect } from '../../webgl/effect.js'
import { type PointillismOptions } from './parameters.js'
import { pointillismEffectDefinition } from './definition.js'

const reading = `inputBuffer, depthBuffer, uv, inputColor, $protectEdges, max(0.6 * $own, $near), $depth / 0.6, $lens,
  $logRange, $exclude && $excludes, $excluded, $spared, $antialiased`

const modes = {
  dilate: `outputColor = mix(inputColor, pointillismDilate(${reading}, $stride), $share);`,
  dabs: `
    float $lateness;
    vec4 $paint = pointillismDabs(${reading}, $curved, $fromFrame, $toFrame, $cell, $radius, $axis, $elongation, $colorJitter, $lateness);
    outputColor = mix(inputColor, $paint, pointillismOpacity($rnMask, $lateness) * saturate($strength));`,
}

/** Paints the distance in dabs, and leaves the foreground crisp. After _Skyward Sword_, Farms and FelixFromOnline. */
export class PointillismEffect extends defineEffect(pointillismEffectDefinition, {
  attributes: EffectAttribute.CONVOLUTION | EffectAttribute.DEPTH,
  sources: [hash, pointillism],
  main: ({ mode }) => `
    float $stored = textureLod(depthBuffer, uv, 0.0).r, $own = pointillismDepth($stored, $lens, $logRange), $depth = $own;
    if ($protectEdges && $antialiased) {
      float $front = pointillismAround(depthBuffer, uv, $lens, $logRange).x;
      if ($front < 0.6 * $own) $depth = $front;
    }
    $rnMask = pointillismMask($depth, $near, $depthMaskBase, $depthMaskIntensity) * ($stored == $skyDepth && $depth == $own ? saturate($sky) : 1.0);
    float $share = $rnMask * saturate($strength);
    outputColor = inputColor;
    if ($share > 0.0 && $spared < 1.0) {
      ${modes[mode]}
    }`,
}) {
  constructor(options: PointillismOptions & { camera: Camera }) {
    const { camera, ...values } = { ...options }
    if (!camera?.isCamera)
      throw new Error("PointillismEffect reads depth, so it needs the scene's camera. Pass { camera }.")
    super(values)
    this.mainCamera = camera
  }
}
