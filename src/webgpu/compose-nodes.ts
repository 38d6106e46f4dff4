import { REVISION, type Material } from 'three'
import {
  diffuseColor,
  emissive,
  If,
  materialAlphaTest,
  materialReference,
  mix,
  overrideNodes,
  positionGeometry,
  positionLocal,
  property,
  step,
  subBuild,
  vec3,
  vec4,
} from 'three/tsl'
import type { LightingModel, NodeBuilder, NodeMaterial } from 'three/webgpu'
import { TECHNIQUE } from '../core/layer.js'
import { REFLECTED } from '../core/stages.js'
import { override, undoAfter, type Undo } from '../scene/intercept.js'
import { alwaysRefresh, refreshWhen } from './internals.js'
import { pick, settle } from './math.js'
import { checkLimits } from './limits.js'
import type { Fragment, StandIn } from './part.js'
import { Program } from './program.js'
import { isCovered } from './shadows.js'
import { typed, type Bool, type Vec3, type Vec4 } from './types.js'

type Steps = Record<string, (this: NodeMaterial, builder: NodeBuilder, ...rest: unknown[]) => unknown>

/** Adds what the layers emit. */
const withGlow = (light: Vec3, { albedo, unlit, glow }: Fragment): Vec3 =>
  (unlit ? mix(light, albedo, unlit) : light).add(glow)

/** A stand-in's `setup`. With `inPass`, the original is a pass's material, and takes only the shape. */
export const layeredSetup = (original: Material, standIn: StandIn, inPass = false): NodeMaterial['setup'] =>
  function (this: NodeMaterial, builder) {
    // For a classic material, `this` is the node material that three has made of it.
    composeNodes('isNodeMaterial' in original ? (original as NodeMaterial) : this, builder, standIn, inPass)
  }

/** Runs a node material's own `setup`, with the layers' stages between its steps for as long as that takes. */
function composeNodes(material: NodeMaterial, builder: NodeBuilder, standIn: StandIn, inPass: boolean): void {
  const steps = material.constructor.prototype as Steps
  const undos: Undo[] = []
  const set = (values: object): unknown => undos.push(override(material, values))
  const run = <Result>(step: string, ...rest: unknown[]): Result =>
    steps[step].call(material, builder, ...rest) as Result
  // three asks for the normal and the position later, through these.
  const context = builder.context as Record<string, () => unknown>
  let program: Program, fragment: Fragment
  // On the WebGL back end, derivatives are undefined after a discard, so the discards wait for the end.
  const discards: Bool[] = []

  function cover(): void {
    fragment.alpha = diffuseColor.a.toVar()
    fragment.albedo = diffuseColor.rgb.toVar()
    program.runFragment('coverage', fragment)
    diffuseColor.a.assign(fragment.alpha)
    if (!program.plan.cutsPixels) return
    fragment.coverage = pick(program.softEdges, fragment.coverage, step(0.5, fragment.coverage))
    discards.push(fragment.coverage.lessThanEqual(0))
  }

  function color(): void {
    let normal: Vec3 | undefined
    // The normal is worked out only if a layer asks for it, and then lighting takes that one.
    Object.defineProperty(fragment, 'viewNormal', {
      get: () => (normal ??= typed<'vec3'>(subBuild(run('setupNormal'), 'NORMAL', 'vec3')).toVar()),
      set: (node: Vec3) => (normal = settle('vec3', node)),
    })
    program.runFragment('normal', fragment)
    program.runFragment('color', fragment)
    diffuseColor.rgb.assign(fragment.albedo)
    if (fragment.emissive) set({ emissiveNode: fragment.emissive })
    if (fragment.roughness) set({ roughnessNode: fragment.roughness })
    if (fragment.metalness) set({ metalnessNode: fragment.metalness })
    if (normal) context.setupNormal = () => subBuild(normal!, 'NORMAL', 'vec3')
  }

  const colors = (): boolean =>
    (['normal', 'color', 'light'] as const).some((stage) => program.has(stage)) || program.plan.maskOnView >= 0

  function light(lit: () => Vec3, isUnlit: boolean): Vec3 {
    if (program.has('light')) {
      // On an unlit material, all of the light counts as indirect.
      const start = (name: string): Vec3 => (name === 'indirectDiffuse' && isUnlit ? fragment.albedo : vec3(0))
      fragment.reflected = Object.fromEntries(REFLECTED.map((name) => [name, settle('vec3', start(name))])) as never
    }
    fragment.light = settle('vec3', withGlow(lit(), fragment))
    const alpha = (fragment.alpha = diffuseColor.a)
    program.runFragment('light', fragment)
    if (fragment.alpha !== alpha) alpha.assign(fragment.alpha)
    // Selective bloom reads this, through mrt({ emissive }).
    if (builder.renderer.getMRT()) emissive.assign(withGlow(emissive, fragment).clamp(0, 6e4))
    // The bounds keep a half-float frame free of negative and infinite light.
    return fragment.light.clamp(0, 6e4)
  }

  /** A custom material's output stands for its albedo. */
  function onOutput(output: Vec4): Vec4 {
    fragment = program.createFragment()
    diffuseColor.assign(output)
    cover()
    if (!colors()) return diffuseColor
    color()
    const lit = light(() => fragment.albedo, true)
    return vec4(lit, diffuseColor.a)
  }

  /** A line with a `light` stage is fogged like its mesh. */
  function toBuffer(output: Vec4): Vec4 {
    fragment.light = program.has('light') ? run<Vec4>('setupOutput', output).rgb.toVar() : vec3(0)
    program.runFragment('output', fragment)
    for (const condition of discards) condition.discard()
    return fragment.output
  }

  const { alphaTestNode } = material
  const hasSteps = !inPass && !standIn.draw.isCustom
  set({
    setupPosition() {
      program = new Program(builder, inPass)
      run('setupPosition')
      program.runVertex()
      if (program.plan.movesVertices && 'isSpriteNodeMaterial' in material) {
        const corner = property('vec3')
        corner.assign(positionLocal)
        context.setupPositionView = () => overrideNodes([[positionGeometry, corner]], run('setupPositionView'))
      }
      return positionLocal
    },

    setupDiffuseColor() {
      if (!hasSteps) return run('setupDiffuseColor')
      fragment = program.createFragment()
      if (standIn.cutsOpaque) set({ alphaToCoverage: false })
      const hidesMap = fragment.map && program.hidesMap
      if (fragment.map && (hidesMap || program.has('map'))) {
        const read = fragment.map.texture.sample(fragment.map.uv)
        const texel = (fragment.texel = (hidesMap ? vec4(1) : read).toVar())
        if (hidesMap) If(hidesMap.not(), () => void texel.assign(read))
        program.runFragment('map', fragment)
        set({ colorNode: vec4(typed<'vec3'>(materialReference('color', 'color')), 1).mul(fragment.texel) })
      }

      // Coverage goes between opacity and the alpha test. three does both in one step, so the test's getter runs it.
      let covered = false
      const testsAlpha = (alphaTestNode || material.alphaTest > 0) && !material.alphaToCoverage
      if (testsAlpha) set({ alphaTest: 0 })
      set({
        get alphaTestNode() {
          if (!covered) cover()
          if (!covered && testsAlpha)
            discards.push(diffuseColor.a.lessThanEqual(typed<'float'>(alphaTestNode ?? materialAlphaTest)).toVar())
          covered = true
          return testsAlpha ? null : alphaTestNode
        },
      })
      run('setupDiffuseColor')
      if (!covered) throw lostStep(program, 'alphaTestNode')
      if (standIn.cutsOpaque) diffuseColor.a.assign(1)
      if (colors()) color()
    },

    setupLightingModel() {
      const model = run<LightingModel | undefined>('setupLightingModel')
      if (model) fragment?.onLightingModel?.(model)
      if (!model || !fragment?.reflected) return model
      const { finish } = model
      model.finish = (lit) => {
        finish.call(model, lit)
        const { reflectedLight } = lit.context as { reflectedLight: Fragment['reflected'] }
        for (const name of REFLECTED) fragment.reflected[name].assign(reflectedLight[name])
      }
      return model
    },

    setupLighting() {
      if (program.plan.writesBuffer && !program.has('light')) return vec3(0)
      const lit = (): Vec3 => run('setupLighting')
      return fragment && 'viewNormal' in fragment ? light(lit, !material.lights) : lit()
    },

    setupOutput(_: NodeBuilder, output: Vec4) {
      const { maskOnView, cutsPixels } = program.plan
      // A pass, or a material with several outputs, has no one colour for the layers to change.
      if (inPass || 'isOutputStructNode' in output) {
        if (!('isOutputStructNode' in output)) output = output.toVar()
        if (cutsPixels) isCovered(program, builder).not().discard()
        return run('setupOutput', output)
      }
      if (!hasSteps) output = onOutput(output)
      if (program.plan.writesBuffer) return toBuffer(output)
      if (maskOnView >= 0) set({ fog: false })
      const rgb = maskOnView >= 0 ? vec3(program.maskOnView(fragment)) : output.rgb
      const result = vec4(rgb, cutsPixels ? output.a.mul(fragment.coverage) : output.a).toVar()
      for (const condition of discards) condition.discard()
      return run('setupOutput', result)
    },
  })

  undoAfter(undos, () => run('setup'))
  checkLimits(builder, standIn.binding)
  if (standIn.isCrowd && !inPass) refreshWhen(builder, (renderObject) => program.hasChanged(renderObject))
  else alwaysRefresh(builder)
}

const lostStep = ({ plan }: Program, name: string): Error =>
  new Error(
    `${plan.layers[0][TECHNIQUE].name}Layer: the node material of three r${REVISION} doesn't read "${name}". ` +
      "Use a version of three in rennet's peer range, and let a subclass call the steps that it overrides.",
  )
