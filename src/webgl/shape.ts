// All that only layers which move vertices or cut pixels need. They bring it with them, so other bundles leave it out.
import type { Material, WebGLRenderer, WebGLState } from 'three'
import { trackMesh } from '../core/plan.js'
import { cutsOpaque, hasSoftEdges, opaqueCut } from '../scene/soft-edges.js'
import type { Method } from '../scene/intercept.js'
import type { Pass } from './compile.js'
import { reachForeign } from './foreign.js'
import type { MaterialRecord, Uniforms } from './internals.js'
import { chunk, MAIN, type Editor } from './patch.js'
import { attachShadows, watchScenes } from './shadows.js'

const SPRITE_CORNER = 'vec2 alignedPosition = ( position.xy'

function patchVertex({ shader, stage, insert }: Editor): void {
  const vertex = stage('vertex')
  if (shader.shaderID !== 'sprite') insert(chunk('project_vertex'), vertex)
  else if (vertex) {
    insert(SPRITE_CORNER, `vec3 transformed = position;\n${vertex}`)
    shader.vertexShader = shader.vertexShader.replace(SPRITE_CORNER, 'vec2 alignedPosition = ( transformed.xy')
  }
}

/** Returns the uniforms that it has declared. */
function patchFragment({ shader, stage, insert }: Editor, { binding, inShadow }: Pass): Uniforms | undefined {
  const { plan, draw } = binding
  // Older versions of three spell it so in their distance shader.
  shader.fragmentShader = shader.fragmentShader.replace('void main () {', MAIN)
  insert(MAIN, '', 'float rn_coverage = 1.0;')

  const sample = stage('map')
  if (sample) {
    // The new sample goes in as a difference, which keeps what another hook does after the chunk.
    insert(
      chunk('map_fragment'),
      'vec4 rn_tint = diffuseColor;',
      `#ifdef USE_MAP
      vec4 rn_texel = sampledDiffuseColor;
      ${sample}
      diffuseColor = max(diffuseColor + rn_tint * (rn_texel - sampledDiffuseColor), 0.0);
      #endif`,
    )
  }

  insert(chunk('alphatest_fragment'), stage('coverage'))
  if (!plan.cutsPixels) return
  insert(MAIN, 'uniform bool rn_softEdges;')
  insert(
    chunk('alphatest_fragment'),
    `rn_coverage = mix(step(0.5, rn_coverage), rn_coverage, rn_softEdges);
    if (rn_coverage <= 0.0) rn_kept = false;`,
  )
  if (!inShadow) insert(chunk('opaque_fragment'), '', 'gl_FragColor.a *= rn_coverage;')
  return {
    rn_softEdges: {
      get value() {
        return !inShadow && hasSoftEdges(draw)
      },
    },
  }
}

/** The renderer's state and its own `setMaterial`, during the draw of an opaque cut. */
let cutState: WebGLState | undefined
let setMaterial: Method | undefined

/** This runs twice in every such draw, where `Object.assign` would be slow. */
function copyBlending(to: Material, from: Pick<Material, keyof typeof opaqueCut>): void {
  to.alphaToCoverage = from.alphaToCoverage
  to.blending = from.blending
  to.blendSrc = from.blendSrc
  to.blendDst = from.blendDst
  to.blendSrcAlpha = from.blendSrcAlpha
  to.blendDstAlpha = from.blendDstAlpha
}

function setOpaqueCut(material: Material, ...rest: unknown[]): void {
  const { blendSrc, blendDst, blendSrcAlpha, blendDstAlpha, blending, alphaToCoverage } = material
  copyBlending(material, opaqueCut)
  setMaterial!(material, ...rest)
  copyBlending(material, { blendSrc, blendDst, blendSrcAlpha, blendDstAlpha, blending, alphaToCoverage })
}

function endOpaqueCut(): void {
  cutState!.setMaterial = setMaterial!
  cutState = setMaterial = undefined
}

/** Asking the context for its attributes is slow. */
const antialiased = /* @__PURE__ */ new WeakMap<WebGLRenderer, boolean>()

function isMultisampled(renderer: WebGLRenderer): boolean {
  const target = renderer.getRenderTarget()
  if (target) return target.samples > 0
  if (!antialiased.has(renderer)) antialiased.set(renderer, !!renderer.getContextAttributes()?.antialias)
  return antialiased.get(renderer)!
}

/** Returns what the draw adds to the program's variant. `stock` is the material's own record. */
function beforeDraw(
  renderer: WebGLRenderer,
  { binding, inShadow, foreignKey }: Pass,
  material: Material,
  record: MaterialRecord,
  stock: MaterialRecord,
  undos: (() => void)[],
): string {
  const { draw, plan, stack } = binding
  draw.multisampled = isMultisampled(renderer)
  if (stack.isOwn) trackMesh(plan, draw.mesh)
  if (foreignKey) return ''
  if (inShadow) {
    const { vertexColors } = material
    material.vertexColors = draw.material.vertexColors
    undos.push(() => (material.vertexColors = vertexColors))
    record.light = stock.light
    return `${draw.material.version}`
  }
  // With one sample a pixel is there or gone, which needs no blending.
  if (plan.cutsPixels && draw.multisampled && cutsOpaque(material)) {
    cutState = renderer.state
    setMaterial = cutState.setMaterial
    cutState.setMaterial = setOpaqueCut
    undos.push(endOpaqueCut)
  }
  return ''
}

function prepare(): void {
  reachForeign()
  watchScenes()
}

const shape = { prepare, patchVertex, patchFragment, beforeDraw }

export type Shape = typeof shape

/** Spread it into the code of a layer that has a `vertex`, `map` or `coverage` stage. */
export const changesShape = { attach: attachShadows, shape }
