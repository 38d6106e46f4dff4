import { DissolveLayer, setLayers } from 'rennet/vanilla'
import { MeshBasicMaterial, MeshStandardMaterial } from 'three'
import { noiseTile } from '../../src/techniques/lib/noise/tile.js'
import { fishScales } from '../../src/techniques/iridescent/scale-map.js'
import { createRenderer, frameTime, readPixels } from './frames.js'
import { median } from './measure.js'
import { ball, camera, map } from './scenes.js'

/** Makes the shader count the fetches that it runs, and draw that number. */
function countFetches(shader) {
  const counting = ['texture', 'textureLod', 'textureGrad', 'texelFetch'].map((name, index) => {
    const list = ['a, b', 'a, b, c', 'a, b, c, d', 'a, b, c'][index]
    return `#define counted_${name}(${list}) (fetches++, ${name}(${list}))\n`
  })
  shader.fragmentShader = `float fetches = 0.0;\n${counting.join('')}${shader.fragmentShader}`
    .replace(/(?<!\+, )\b(texture(?:Lod|Grad)?|texelFetch)(?:2D)?\s*\(/g, 'counted_$1(')
    .replace('#include <dithering_fragment>', 'gl_FragColor = vec4(fetches / 255.0);')
}

function fetches() {
  const renderer = createRenderer(1)
  return ['uv', 'screen'].map((space) => {
    const material = setLayers(new MeshBasicMaterial(), [new DissolveLayer({ space, progress: 0.001 })])
    material.onBeforeCompile = countFetches
    renderer.render(ball(material), camera)
    const [value] = readPixels(renderer)
    if (!value) throw new Error('No fetch was counted.')
    return { work: `Dissolve in ${space} space: fetches for a pixel`, value, most: 2 }
  })
}

/** From a new standard material to its first pixel. The random number keeps it out of the browser's caches. */
function compileTime(renderer) {
  const material = new MeshStandardMaterial({ map })
  material.customProgramCacheKey = () => material.uuid
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <dithering_fragment>',
      `gl_FragColor *= ${1 + Math.random()};`,
    )
  }
  const scene = ball(material)
  return frameTime(renderer, () => renderer.render(scene, camera))
}

/** A texture is made only once, by code that has never run, so there is one sample to a process. */
function firstUse(name, create) {
  const renderer = createRenderer(1)
  const compiles = [0, 1, 2, 3].map(() => compileTime(renderer)).slice(1)
  const time = frameTime(renderer, () => renderer.initTexture(create()))
  compiles.push(compileTime(renderer), compileTime(renderer))
  return [
    { work: `First use of ${name}`, value: time, unit: ' ms' },
    { work: `First use of ${name}, against one shader compile`, value: time / median(compiles), unit: '×', most: 1 },
  ]
}

export const textureGroups = {
  fetches,
  'first use of noise': () => firstUse('the blue noise', noiseTile),
  'first use of scales': () => firstUse('the fish scales', fishScales),
}
