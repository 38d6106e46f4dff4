import type { Material } from 'three'
import type { NodeBuilder, NodeMaterial } from 'three/webgpu'
import { composeNodes } from './compose-nodes.js'
import { STAND_IN } from './internals.js'
import { alphaSourceOf } from './shadows.js'
import { StandIn } from './stand-in.js'

/** What three writes on an override for each draw. */
const WRITTEN =
  'colorNode depthNode positionNode _alphaTest alphaMap displacementMap displacementScale displacementBias transparent'

const standIns = /* @__PURE__ */ new WeakMap<StandIn, WeakMap<Material, Material>>()

function create(source: StandIn, original: Material): Material {
  const { material, dispose } = new StandIn(original, undefined, false, 'in a pass')
  const { customProgramCacheKey } = material
  const fields = original as unknown as Record<string, unknown>
  for (const name of WRITTEN.split(' '))
    Object.defineProperty(material, name, {
      enumerable: true,
      // A classic material lacks the nodes, and three takes only null for none.
      get: () => fields[name] ?? null,
      set: (value) => (fields[name] = value),
    })

  const free = (): void => {
    source.binding!.removeEventListener('dispose', free)
    original.removeEventListener('dispose', free)
    standIns.get(source)!.delete(original)
    dispose()
  }
  source.binding!.addEventListener('dispose', free)
  original.addEventListener('dispose', free)

  return Object.assign(material, {
    [STAND_IN]: source,
    customProgramCacheKey: () =>
      customProgramCacheKey() + source.material.customProgramCacheKey() + alphaSourceOf(source.original),
    setup(this: NodeMaterial, builder: NodeBuilder) {
      composeNodes('isNodeMaterial' in original ? (original as NodeMaterial) : this, builder, source, true)
    },
  })
}

/** A pass's material, with the stages that give a layered mesh its shape. */
export function passStandIn(source: StandIn, original: Material): Material {
  if (!standIns.has(source)) standIns.set(source, new WeakMap())
  const known = standIns.get(source)!
  if (!known.has(original)) known.set(original, create(source, original))
  return known.get(original)!
}
