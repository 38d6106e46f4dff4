// All that only layers which move vertices or cut pixels need. They bring it with them, so other bundles leave it out.
import type { Material, WebGLRenderer, WebGLState } from 'three'
import { hookOwnRaycast } from '../scene/hooks.js'
import type { Method, Undo } from '../scene/intercept.js'
import { blendsOpaque, cutsOpaque, hasSoftEdges, opaqueCut, seeThrough } from '../scene/soft-edges.js'
import type { MaterialRecord, Uniforms } from './internals.js'
import { chunk, MAIN, type Editor, type ProgramVariant, type Shape } from './part.js'

const SPRITE_CORNER = 'vec2 alignedPosition = ( position.xy'

function patchVertex({ shader, stage, insert }: Editor): void {
  const vertex = stage('vertex')
  if (shader.shaderID !== 'sprite') insert(chunk('project_vertex'), vertex)
  else if (vertex) {
    insert(SPRITE_CORNER, `vec3 transformed = position;\n${vertex}`)
    shader.vertexShader = shader.vertexShader.replace(SPRITE_CORNER, 'vec2 alignedPosition = ( transformed.xy')
  }
}

function patchFragment({ shader, stage, insert }: Editor, { binding, inShadow }: ProgramVariant): Uniforms | undefined {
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
let cutBlending: typeof opaqueCut | typeof seeThrough

/** This runs twice in every draw of an opaque cut, where `Object.assign` would be slow. */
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
  copyBlending(material, cutBlending)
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

function beforeDraw(
  renderer: WebGLRenderer,
  variant: ProgramVariant,
  record: MaterialRecord,
  own: MaterialRecord,
): Undo | void {
  const { binding, drawn } = variant
  const { draw, plan } = binding
  draw.multisampled = isMultisampled(renderer)
  if (plan.cutsPixels) hookOwnRaycast(draw.mesh, plan.layers)
  if (variant.customKey) return
  if (variant.inShadow) {
    const { vertexColors } = drawn
    drawn.vertexColors = draw.material.vertexColors
    record.light = own.light
    return () => (drawn.vertexColors = vertexColors)
  }
  // With one sample a pixel is there or gone, which needs no blending.
  if (!plan.cutsPixels || !cutsOpaque(draw) || !hasSoftEdges(draw)) return
  cutBlending = blendsOpaque(draw) ? seeThrough : opaqueCut
  cutState = renderer.state
  setMaterial = cutState.setMaterial
  cutState.setMaterial = setOpaqueCut
  return endOpaqueCut
}

export const shape: Shape = { patchVertex, patchFragment, beforeDraw }
