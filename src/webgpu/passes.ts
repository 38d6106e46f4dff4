import type { Material } from 'three'
import type { Renderer } from 'three/webgpu'
import type { Disposal } from '../scene/binding.js'
import { layeredSetup } from './compose-nodes.js'
import { followerOf } from './follower.js'
import { STAND_IN } from './internals.js'
import type { StandIn } from './part.js'
import { alphaSourceOf } from './shadows.js'
import { release } from './stand-in.js'

/** What three writes on an override for each draw. */
const WRITTEN =
  'colorNode depthNode positionNode _alphaTest alphaMap displacementMap displacementScale displacementBias transparent'

const standIns = /* @__PURE__ */ new WeakMap<StandIn, WeakMap<Material, Material>>()

function create(source: StandIn, original: Material, renderer: Renderer): Material {
  const material = followerOf(original, () => [
    'in a pass',
    source.material.customProgramCacheKey(),
    alphaSourceOf(source.draw.material),
  ])
  const fields = original as unknown as Record<string, unknown>
  for (const name of WRITTEN.split(' '))
    Object.defineProperty(material, name, {
      enumerable: true,
      // A classic material lacks the nodes, and three takes only null for none.
      get: () => fields[name] ?? null,
      set: (value) => (fields[name] = value),
    })

  const free = ({ isFinal = true }: Partial<Disposal> & { type: string }): void => {
    source.binding.removeEventListener('dispose', free)
    original.removeEventListener('dispose', free)
    standIns.get(source)!.delete(original)
    release(material, renderer, { isFinal })
  }
  source.binding.addEventListener('dispose', free)
  original.addEventListener('dispose', free)

  return Object.assign(material, { [STAND_IN]: source, setup: layeredSetup(original, source, true) })
}

/** A pass's material, with the stages that give a layered mesh its shape. */
export function passStandIn(source: StandIn, original: Material, renderer: Renderer): Material {
  if (!standIns.has(source)) standIns.set(source, new WeakMap())
  const known = standIns.get(source)!
  if (!known.has(original)) known.set(original, create(source, original, renderer))
  return known.get(original)!
}
