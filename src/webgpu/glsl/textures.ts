// Reads textures in WGSL as WebGL reads them.
import { MirroredRepeatWrapping, RepeatWrapping, type Data3DTexture, type Texture } from 'three'
import type { Binding } from './emitter.js'
import type { Builder } from './internals.js'

/** Whether WebGPU holds the rows in the other order than WebGL does. WebGL ignores the `flipY` of an ImageBitmap. */
export const isUpsideDown = (texture: Texture): boolean =>
  texture.isRenderTargetTexture ||
  'isDepthTexture' in texture ||
  'isFramebufferTexture' in texture ||
  (texture.flipY && typeof ImageBitmap !== 'undefined' && texture.image instanceof ImageBitmap)

function wrap(mode: number, code: string): string {
  if (mode === RepeatWrapping) return `fract(${code})`
  return mode === MirroredRepeatWrapping ? `1 - abs(1 - 2 * fract(0.5 * ${code}))` : code
}

/** `flip` is the code of a float that is 1 while the texture is upside down, and otherwise 0. */
export function textureReader(
  builder: Builder,
  texture: Texture,
  name: string,
  type: string,
  flip: string,
): Binding['read'] {
  const [isFlat, isArray, isDepth] = [type === 'sampler2D', type === 'sampler2DArray', 'isDepthTexture' in texture]
  const axes = type === 'sampler3D' ? 'xyz' : 'xy'
  const whole = `vec${axes.length}i`
  const sizeAt = (level: string): string => `${whole}(${builder.generateTextureSize(texture, name, level)})`

  function load(texel: string, layer: string, level: string, size: string): string {
    if (isFlat) texel = `vec2i(${texel}.x, select(${texel}.y, ${size}.y - 1 - ${texel}.y, (${flip} > 0)))`
    const code = builder.generateTextureLoad(texture, name, texel, level, layer, null)
    return isDepth ? `vec4f(${code}, 0, 0, 1)` : `vec4f(${code})`
  }

  return (read, [first, ...rest], save) => {
    if (read === 'textureSize')
      return isArray ? `vec3i(${sizeAt(first)}, i32(textureNumLayers(${name})))` : sizeAt(first)
    const point = save(first)
    if (read === 'texelFetch') {
      const level = save(rest[0])
      const [texel, size] = [`${point}.${axes}`, save(sizeAt(level))]
      // Outside the texture WebGL gives 0, and WebGPU any texel.
      const isInside = `all(vec${axes.length}u(${texel}) < vec${axes.length}u(${size}))`
      return `select(vec4f(), ${load(texel, isArray ? `${point}.z` : '', level, size)}, ${isInside})`
    }
    const layer = isArray ? `clamp(i32(floor(${point}.z + 0.5)), 0, i32(textureNumLayers(${name})) - 1)` : ''
    if (type !== 'samplerCube' && (isDepth || builder.isUnfilterable(texture))) {
      // With no sampler, the nearest texel is found here.
      const modes = [texture.wrapS, texture.wrapT, (texture as Data3DTexture).wrapR]
      const wrapped = `vec${axes.length}f(${[...axes].map((axis, at) => wrap(modes[at], `${point}.${axis}`))})`
      const size = save(sizeAt('0'))
      const texel = save(`clamp(${whole}(${wrapped} * vec${axes.length}f(${size})), ${whole}(), ${size} - 1)`)
      return load(texel, layer, '0', size)
    }
    let place = isArray ? `${point}.xy, ${layer}` : point
    if (isFlat) place = `vec2f(${point}.x, select(${point}.y, 1 - ${point}.y, (${flip} > 0)))`
    if (isFlat && read === 'textureGrad') rest = rest.map((slope) => `${slope} * vec2f(1, 1 - 2 * ${flip})`)
    const way = { textureLod: 'Level', textureGrad: 'Grad' }[read] ?? (rest.length ? 'Bias' : '')
    return `textureSample${way}(${[name, `${name}_sampler`, place, ...rest].join(', ')})`
  }
}
