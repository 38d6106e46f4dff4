// Stands in for @react-three/postprocessing in the shared suites, with three's own nodes.
import { NodeEffect } from 'rennet/webgpu/effects'
import { bloom } from 'three/addons/tsl/display/BloomNode.js'
import { rgbShift } from 'three/addons/tsl/display/RGBShiftNode.js'
import { smaa } from 'three/addons/tsl/display/SMAANode.js'
import { AgXToneMapping } from 'three'
import { convertToTexture, toneMapping, uv } from 'three/tsl'

export { EffectComposer } from 'rennet/webgpu/effects'

const step = (create) => () => <NodeEffect create={create} />

export const Bloom = step((input) => input.add(bloom(input, 1, 0, 0.1)))
export const SMAA = step((input) => smaa(input))
export const ChromaticAberration = step((input) => rgbShift(input, 0.03))
export const Pixelation = step((input) => convertToTexture(input).sample(uv().mul(16).floor().add(0.5).div(16)))
export const ToneMapping = step((input) => toneMapping(AgXToneMapping, 1, input))
