import { REVISION } from 'three'
import {
  diffuseColor,
  emissive,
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
import type { NodeBuilder, NodeMaterial } from 'three/webgpu'
import { TECHNIQUE } from '../layer.js'
import { alwaysRefresh } from './internals.js'
import { pick } from './lib/math.js'
import type { Surface } from './part.js'
import { Program } from './program.js'
import { typed, type Bool, type Vec3, type Vec4 } from './types.js'

type Steps = Record<string, (this: NodeMaterial, builder: NodeBuilder, ...rest: unknown[]) => unknown>

/** Adds what the layers emit. The bound keeps a half-float frame free of infinite light; three floors it at 0. */
const withGlow = (light: Vec3, { albedo, unlit, glow }: Surface): Vec3 =>
  (unlit ? mix(light, albedo, unlit) : light).add(glow).min(6e4)

/**
 * Takes the place of a node material's `setup`. It runs three's own on a stand-in for the material, whose steps have
 * the layers' stages between them.
 */
export function setup(this: NodeMaterial, builder: NodeBuilder): void {
  const stock = this.constructor.prototype as Steps
  const standIn = Object.create(this) as NodeMaterial
  const set = (values: object): unknown => Object.defineProperties(standIn, Object.getOwnPropertyDescriptors(values))
  const run = <Result>(step: string, ...rest: unknown[]): Result =>
    stock[step].call(standIn, builder, ...rest) as Result
  let program: Program, surface: Surface
  // On the WebGL back end, derivatives are undefined after a discard. So these wait for the end.
  const gone: Bool[] = []

  function cover(): void {
    surface.alpha = diffuseColor.a.toVar()
    program.runFragment('coverage', surface)
    diffuseColor.a.assign(surface.alpha)
    if (!program.plan.cutsPixels) return
    surface.coverage = pick(program.softEdges, surface.coverage, step(0.5, surface.coverage))
    gone.push(surface.coverage.lessThanEqual(0))
  }

  function color(): void {
    let normal: Vec3 | undefined
    surface.albedo = diffuseColor.rgb.toVar()
    // The normal is worked out only if a layer asks for it, and then lighting takes that one.
    Object.defineProperty(surface, 'normal', {
      get: () => (normal ??= typed<'vec3'>(subBuild(run('setupNormal'), 'NORMAL', 'vec3')).toVar()),
      set: (node: Vec3) => (normal = node.toVar()),
    })
    program.runFragment('color', surface)
    diffuseColor.rgb.assign(surface.albedo)
    if (surface.emissive) set({ emissiveNode: surface.emissive })
    if (normal) set({ setupNormal: () => normal })
  }

  const { alphaTestNode } = this
  set({
    setupPosition() {
      program = new Program(builder, false)
      run('setupPosition')
      program.runVertex('vertex')
      program.runVertex('varyings')
      if (program.plan.movesVertices && 'isSpriteNodeMaterial' in standIn) {
        const corner = property('vec3')
        corner.assign(positionLocal)
        set({ setupPositionView: () => overrideNodes([[positionGeometry, corner]], run('setupPositionView')) })
      }
      return positionLocal
    },

    setupDiffuseColor() {
      surface = program.createSurface()
      if (program.solid) set({ alphaToCoverage: false })
      if (surface.map && program.has('sample')) {
        surface.texel = surface.map.texture.sample(surface.map.uv).toVar()
        program.runFragment('sample', surface)
        set({ colorNode: vec4(typed<'vec3'>(materialReference('color', 'color')), 1).mul(surface.texel) })
      }

      // Coverage goes between opacity and the alpha test. They are one step, so it waits for the test to be looked up.
      let covered = false
      const testsAlpha = (alphaTestNode || standIn.alphaTest > 0) && !standIn.alphaToCoverage
      if (testsAlpha) set({ alphaTest: 0 })
      set({
        get alphaTestNode() {
          if (!covered) cover()
          if (!covered && testsAlpha)
            gone.push(diffuseColor.a.lessThanEqual(typed<'float'>(alphaTestNode ?? materialAlphaTest)).toVar())
          covered = true
          return testsAlpha ? null : alphaTestNode
        },
      })
      run('setupDiffuseColor')
      if (!covered) throw lostStep(program, 'alphaTestNode')
      if (program.solid) diffuseColor.a.assign(1)
      if (program.has('color')) color()
    },

    setupLighting() {
      const light = run<Vec3>('setupLighting')
      if (!surface.albedo) return light
      const lit = withGlow(light, surface).toVar()
      // Selective bloom reads this, through mrt({ emissive }).
      if (builder.renderer.getMRT()) emissive.assign(withGlow(emissive, surface))
      return lit
    },

    setupOutput(_: NodeBuilder, output: Vec4) {
      if (!surface) return run('setupOutput', output)
      const { maskOnView, cutsPixels } = program.plan
      if (maskOnView >= 0) set({ fog: false })
      const rgb = maskOnView >= 0 ? vec3(program.mask.saturate()) : output.rgb
      const result = vec4(rgb, cutsPixels ? output.a.mul(surface.coverage) : output.a).toVar()
      for (const condition of gone) condition.discard()
      return run('setupOutput', result)
    },
  })

  run('setup')
  alwaysRefresh(builder)
}

const lostStep = ({ plan }: Program, name: string): Error =>
  new Error(
    `${plan.layers[0][TECHNIQUE].name}Layer: the node material of three r${REVISION} doesn't read "${name}". ` +
      "Use a version of three in rennet's peer range, and let a subclass call the steps that it overrides.",
  )
