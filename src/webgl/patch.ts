import { REVISION, type WebGLProgramParametersWithUniforms } from 'three'
import { TECHNIQUE, type Draw } from '../core/layer.js'
import type { Plan } from '../core/plan.js'
import { FRAGMENT_STAGES } from '../core/stages.js'
import { hasSoftEdges } from '../scene/soft-edges.js'
import { HIGH_PRECISION, Linker } from './linker.js'
import type { ShaderPart } from './part.js'

export type Shader = WebGLProgramParametersWithUniforms

const MARK = '#define RN_LAYERS\n'
const MAIN = 'void main() {'
const SPRITE_CORNER = 'vec2 alignedPosition = ( position.xy'
const chunk = (name: string): string => `#include <${name}>`

/**
 * Writes a plan into three's shader and returns its uniforms. Every `#include` stays, for other hooks to find.
 * Uniforms are named by their layer's position, so equal stacks give equal text.
 */
export function patchShader(shader: Shader, plan: Plan, draw: Draw, inShadow: boolean): Linker<Draw> {
  const linker = new Linker(draw)
  const vertexUniforms = new Set<string>()
  const fragmentUniforms = new Set<string>()

  function stage(name: Exclude<keyof ShaderPart, 'mask'>, uniforms: Set<string>): string {
    const lines = plan.layers.flatMap((layer, index) =>
      (plan.parts[index] as ShaderPart[]).map(({ mask, [name]: code = '' }) => {
        const self = mask ?? layer
        const prefix = `rn${index}${mask ? `m${layer.masks.indexOf(mask)}` : ''}_`
        return linker.link(code.replaceAll('$$', `rn${index}_`), self, self[TECHNIQUE], prefix, uniforms, layer)
      }),
    )
    return [...new Set(lines)].map((line) => line && `${line}\n`).join('')
  }

  function insert(side: 'vertexShader' | 'fragmentShader', anchor: string, before: string, after = ''): void {
    if (!shader[side].includes(anchor)) {
      throw new Error(
        `${plan.layers[0][TECHNIQUE].name}Layer: the shader of ${shader.shaderType} in three r${REVISION} has no ` +
          `"${anchor}". Use a version of three in rennet's peer range, and leave that line in ShaderLib.`,
      )
    }
    shader[side] = shader[side].replace(anchor, () => `\n${before}\n${anchor}\n${after}\n`)
  }

  // Older versions of three spell it so in their distance shader.
  shader.fragmentShader = shader.fragmentShader.replace('void main () {', MAIN)

  const isSprite = shader.shaderID === 'sprite'
  const hasNormals = shader.vertexShader.includes(chunk('normal_vertex'))
  const defines =
    MARK +
    HIGH_PRECISION +
    (isSprite ? '#define RN_SPRITE\n' : '') +
    (inShadow ? '#define RN_SHADOW\n' : '') +
    (hasNormals ? '#define RN_NORMALS\n' : '')

  const vertex = stage('vertexStart', vertexUniforms) + stage('vertex', vertexUniforms)
  if (!isSprite) insert('vertexShader', chunk('project_vertex'), vertex)
  else if (vertex) {
    insert('vertexShader', SPRITE_CORNER, `vec3 transformed = position;\n${vertex}`)
    shader.vertexShader = shader.vertexShader.replace(SPRITE_CORNER, 'vec2 alignedPosition = ( transformed.xy')
  }
  insert('vertexShader', chunk('clipping_planes_vertex'), stage('varyings', vertexUniforms))
  const vertexHead = stage('vertexHead', vertexUniforms)
  insert('vertexShader', MAIN, [defines, ...vertexUniforms, vertexHead].join('\n'))

  const sample = stage('sample', fragmentUniforms)
  if (sample) {
    // The new sample goes in as a difference, which keeps what another hook does after the chunk.
    insert(
      'fragmentShader',
      chunk('map_fragment'),
      'vec4 rn_tint = diffuseColor;',
      `#ifdef USE_MAP
      vec4 rn_texel = sampledDiffuseColor;
      ${sample}
      diffuseColor = max(diffuseColor + rn_tint * (rn_texel - sampledDiffuseColor), 0.0);
      #endif`,
    )
  }

  let coverage = stage('coverage', fragmentUniforms)
  if (plan.cutsPixels) {
    fragmentUniforms.add('uniform bool rn_softEdges;')
    linker.uniforms.rn_softEdges = {
      get value() {
        return !inShadow && hasSoftEdges(draw)
      },
    }
    coverage += '\nif (!rn_softEdges) rn_coverage = step(0.5, rn_coverage);'
  }
  insert('fragmentShader', chunk('alphatest_fragment'), coverage)

  if (!inShadow) {
    const color = stage('color', fragmentUniforms)
    const lastBeforeLighting = ['emissivemap_fragment', 'normal_fragment_maps']
      .map(chunk)
      .find((anchor) => shader.fragmentShader.includes(anchor))
    insert('fragmentShader', lastBeforeLighting ?? chunk('alphahash_fragment'), '', color)
    insert(
      'fragmentShader',
      chunk('opaque_fragment'),
      // The bounds keep a half-float frame free of negative and infinite light.
      (color.includes('rn_unlit') ? 'outgoingLight = mix(outgoingLight, diffuseColor.rgb, rn_unlit);' : '') +
        `outgoingLight += rn_glow;\n${stage('light', fragmentUniforms)}outgoingLight = clamp(outgoingLight, 0.0, 6e4);`,
      plan.cutsPixels ? 'gl_FragColor.a *= rn_coverage;' : '',
    )
    if (plan.maskOnView >= 0) {
      const grey = `vec4(vec3(saturate(rn${plan.maskOnView}_rnMask) * rn${plan.maskOnView}_rnMasks), 1.0)`
      insert('fragmentShader', chunk('fog_fragment'), '', `gl_FragColor.rgb = linearToOutputTexel(${grey}).rgb;`)
    }
  }

  // GLSL leaves derivatives and mipmapped fetches undefined after a discard, so three's own wait for the end too.
  if (plan.parts.flat().some((part) => FRAGMENT_STAGES.some((name) => part[name]))) {
    shader.fragmentShader = shader.fragmentShader
      .replace(
        /#include <(clipping_planes|alphatest|alphahash)_fragment>/g,
        '\n#define discard rn_kept = false\n$&\n#undef discard\n',
      )
      .replace(/}\s*$/, `\nif (!rn_kept${plan.cutsPixels ? ' || rn_coverage <= 0.0' : ''}) discard;\n}`)
  }

  const fragmentHead = stage('fragmentHead', fragmentUniforms)
  insert(
    'fragmentShader',
    MAIN,
    [defines, ...fragmentUniforms, fragmentHead].join('\n'),
    'bool rn_kept = true;\nvec3 rn_glow = vec3(0.0);\nfloat rn_coverage = 1.0, rn_unlit = 0.0;',
  )
  return linker
}
