import { REVISION } from 'three'
import { TECHNIQUE } from '../core/layer.js'
import { distinct, scopesOf } from '../core/link.js'
import { FRAGMENT_STAGES } from '../core/stages.js'
import { HIGH_PRECISION, Linker } from './linker.js'
import { chunk, MAIN, type Editor, type ProgramVariant, type Shader, type ShaderPart, type Shape } from './part.js'

/** A uniform's owner, by its place among the plan's instances, and its name. */
type Link = [instance: number, name: string]

/** The last patch. Many equal materials in a row ask for the same one. */
let last: { given: unknown[]; vertexShader: string; fragmentShader: string; links: Link[] } | undefined

/**
 * Writes a plan into three's shader and returns its uniforms. Every `#include` stays, for other hooks to find.
 */
export function patchShader(shader: Shader, variant: ProgramVariant): Linker {
  const { binding, inShadow } = variant
  const { plan, draw } = binding
  const shape = plan.shape as Shape | undefined
  const linker = new Linker(draw)
  const scopes = scopesOf(plan)
  const isHooked = !/{\s*}$/.test(String(draw.material.onBeforeCompile))
  const given = [isHooked, plan.key, inShadow, shader.shaderID, shader.vertexShader, shader.fragmentShader]
  if (last?.given.every((each, index) => each === given[index])) {
    const nothing = (): string => ''
    const idle = { shader, stage: nothing, insert: nothing, insertHead: nothing }
    Object.assign(linker.uniforms, shape?.patchFragment(idle, variant))
    for (const [instance, name] of last.links) linker.addUniform(scopes[instance], name)
    shader.vertexShader = last.vertexShader
    shader.fragmentShader = last.fragmentShader
    return linker
  }

  const isSprite = shader.shaderID === 'sprite'
  const hasNormals = shader.vertexShader.includes(chunk('normal_vertex'))
  const defines =
    `#define RN_LAYERS\n#define RN_HAS_UV ${!plan.lacksUv}\n` +
    HIGH_PRECISION +
    (isHooked ? '#define RN_HOOKED\n' : '') +
    (isSprite ? '#define RN_SPRITE\n' : '') +
    (inShadow ? '#define RN_SHADOW\n' : '') +
    (hasNormals ? '#define RN_NORMALS\n' : '')

  function editorOf(side: 'vertexShader' | 'fragmentShader'): Editor {
    const uniforms = new Set<string>()

    const stage: Editor['stage'] = (name) => {
      const lines = plan.layers.flatMap((layer, index) => {
        const own = scopes.findIndex(({ prefix }) => prefix === `rn${index}_`)
        return (plan.parts[index] as ShaderPart[]).map(({ mask, [name]: code = '' }) =>
          linker.link(code.replaceAll('$$', `rn${index}_`), scopes[own + 1 + layer.masks.indexOf(mask!)], uniforms),
        )
      })
      return distinct(lines)
        .map((line) => line && `${line}\n`)
        .join('')
    }

    const insert: Editor['insert'] = (anchor, before, after = '') => {
      if (!shader[side].includes(anchor)) {
        throw new Error(
          `${plan.layers[0][TECHNIQUE].name}Layer: the shader of ${shader.shaderType} has no "${anchor}". ` +
            `This is r${REVISION}. Use a version of three in rennet's peer range, and leave that line in ShaderLib.`,
        )
      }
      shader[side] = shader[side].replace(anchor, () => `\n${before}\n${anchor}\n${after}\n`)
    }

    const insertHead: Editor['insertHead'] = (name, startOfMain) => {
      const head = stage(name)
      insert(MAIN, [defines, ...uniforms, head].join('\n'), startOfMain)
    }
    return { shader, stage, insert, insertHead }
  }

  const vertex = editorOf('vertexShader')
  vertex.insert(chunk(isSprite ? 'uv_vertex' : 'project_vertex'), vertex.stage('varyings'))
  shape?.patchVertex(vertex)
  vertex.insert(chunk('clipping_planes_vertex'), vertex.stage('vertexEnd'))
  vertex.insertHead('vertexHead')

  const fragment = editorOf('fragmentShader')
  const { stage, insert } = fragment
  Object.assign(linker.uniforms, shape?.patchFragment(fragment, variant))
  const paints = plan.maskOnView >= 0 || plan.parts.flat().some((part) => FRAGMENT_STAGES.some((name) => part[name]))
  if (paints && !inShadow) {
    const color = stage('normal') + stage('color')
    const lastBeforeLighting = ['emissivemap_fragment', 'normal_fragment_maps']
      .map(chunk)
      .find((anchor) => shader.fragmentShader.includes(anchor))
    insert(lastBeforeLighting ?? chunk('alphahash_fragment'), '', color)
    // A user's hook may put code of its own in a chunk, or count on all that it fetches.
    if (!isHooked)
      for (const [index, parts] of plan.parts.entries())
        for (const part of parts as ShaderPart[]) part.wrapChunk?.(fragment, `rn${index}_`)
    insert(
      chunk('opaque_fragment'),
      // The bounds keep a half-float frame free of negative and infinite light.
      (color.includes('rn_unlit') ? 'outgoingLight = mix(outgoingLight, diffuseColor.rgb, rn_unlit);' : '') +
        `outgoingLight += rn_glow;\n${stage('light')}outgoingLight = clamp(outgoingLight, 0.0, 6e4);`,
    )
    if (plan.maskOnView >= 0) {
      const grey = `vec4(vec3(saturate(rn${plan.maskOnView}_rnMask) * rn${plan.maskOnView}_rnMasks), 1.0)`
      insert(chunk('fog_fragment'), '', `gl_FragColor.rgb = linearToOutputTexel(${grey}).rgb;`)
    }
  }

  // GLSL leaves derivatives and mipmapped fetches undefined after a discard, so three's discards wait for the end.
  if (paints) {
    shader.fragmentShader = shader.fragmentShader
      .replace(
        /#include <(clipping_planes|alphatest|alphahash)_fragment>/g,
        '\n#define discard rn_kept = false\n$&\n#undef discard\n',
      )
      .replace(/}\s*$/, () => `\n${stage('output')}if (!rn_kept) discard;\n}`)
  }

  fragment.insertHead('fragmentHead', 'bool rn_kept = true;\nvec3 rn_glow = vec3(0.0);\nfloat rn_unlit = 0.0;')
  const links = linker.added.map(([scope, name]): Link => [scopes.indexOf(scope as never), name])
  last = { given, vertexShader: shader.vertexShader, fragmentShader: shader.fragmentShader, links }
  return linker
}
