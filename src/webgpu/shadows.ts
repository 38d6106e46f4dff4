import type { Material, Texture } from 'three'
import { float, Fn, positionLocal, reference, uniform, vec4, vertexColor } from 'three/tsl'
import { NodeUtils, type Node, type NodeBuilder, type NodeMaterial } from 'three/webgpu'
import type { Plan } from '../core/plan.js'
import { standInOf } from './internals.js'
import { Program } from './program.js'
import { typed, type Bool, type Float, type Vec3 } from './types.js'

function shadowPosition(builder: NodeBuilder, own: Node | undefined): Vec3 {
  const program = new Program(builder, true)
  if (own) positionLocal.assign(own)
  program.runVertex()
  return positionLocal
}

/** three's shadows know a map's alpha, but neither the material's nor a vertex's. Node materials read an alphaMap's red. */
function alphaOf(builder: NodeBuilder, texelAlpha: Float): Float {
  const materialOf = (state: Parameters<typeof standInOf>[0]) =>
    standInOf(state).material as NodeMaterial & { alphaMap?: Texture }
  const { colorNode, opacityNode, alphaMap, vertexColors } = materialOf(builder)
  // Materials share this code, so each draw says whose values it gets.
  const factors = [
    colorNode && vec4(typed<'vec4'>(colorNode)).a,
    opacityNode ?? uniform(1).onObjectUpdate((frame) => materialOf(frame).opacity),
    alphaMap && !opacityNode && typed<'vec4'>(reference('alphaMap', 'texture', materialOf(builder))).r,
    vertexColors && builder.geometry.hasAttribute('color') && vertexColor().a,
  ]
  return factors.reduce<Float>((alpha, factor) => (factor ? alpha.mul(typed<'float'>(factor)) : alpha), texelAlpha)
}

/** Whether the layers leave a fragment that is drawn in another material than its own. */
export function isCovered(program: Program, builder: NodeBuilder): Bool {
  const fragment = program.createFragment()
  if (fragment.map) {
    fragment.texel = fragment.map.texture.sample(fragment.map.uv).toVar()
    program.runFragment('map', fragment)
  }
  fragment.alpha = alphaOf(builder, fragment.map ? fragment.texel.a : float(1)).toVar()
  program.runFragment('coverage', fragment)
  return fragment.coverage.greaterThanEqual(0.5)
}

function shadowMask(builder: NodeBuilder, own: Node | undefined): Bool {
  const covered = isCovered(new Program(builder, true), builder)
  return own ? covered.and(typed<'bool'>(own)) : covered
}

/** Tells apart materials whose alpha needs other code. Those that bring nodes or an alphaMap have it to themselves. */
export function alphaSourceOf(material: Material): string {
  const { colorNode, opacityNode, alphaMap, map, vertexColors, uuid } = material as NodeMaterial &
    Record<'map' | 'alphaMap', Texture>
  return `${[(colorNode || opacityNode || alphaMap) && uuid, map?.channel, vertexColors]}`
}

const slots = [
  {
    key: 'castShadowPositionNode',
    fallback: 'positionNode',
    // A cut may depend on a varying.
    need: (plan: Plan) => plan.movesVertices || (plan.cutsPixels && plan.parts.flat().some((part) => part.varyings)),
    build: shadowPosition,
  },
  { key: 'maskShadowNode', fallback: 'maskNode', need: (plan: Plan) => plan.cutsPixels, build: shadowMask },
] as const

/** The properties from which three takes a material's shadow: nodes that run the layers' vertex and coverage stages. */
export function shadowNodes(material: NodeMaterial, plan: Plan): PropertyDescriptorMap {
  const needed = slots.filter(({ need }) => need(plan))
  const entries = needed.map(({ key, fallback, build }) => {
    let last: { own: Node | undefined; node: Node } | undefined
    const get = (): Node => {
      const own = material[key] ?? material[fallback] ?? undefined
      if (!last || last.own !== own) {
        const node = Fn((builder: NodeBuilder): Node => build(builder, own))() as Node
        // Equal stacks give equal keys.
        node.getCacheKey = () => NodeUtils.hashString(`${plan.key}|${own?.getCacheKey()}|${alphaSourceOf(material)}`)
        last = { own, node }
      }
      return last.node
    }
    return [key, { get }]
  })
  return Object.fromEntries(entries)
}
