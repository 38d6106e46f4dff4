// The `shadow`, `lamp` and `ambient` stages. They wrap the methods through which three's lighting model responds to light.
import {
  bool,
  clearcoat,
  clearcoatNormalView,
  F_Schlick,
  float,
  If,
  isolate,
  lightTargetDirection,
  materialLightMap,
  mix,
  normalView,
  normalWorld,
  overrideNodes,
  positionView,
  positionViewDirection,
  reference,
  renderGroup,
  vec3,
} from 'three/tsl'
import type { LightingModel, LightShadow, Node, NodeBuilder } from 'three/webgpu'
import { FULL_LAMP, REFLECTED, THICKEST_COAT } from '../core/stages.js'
import { override, undoAfter } from '../scene/intercept.js'
import { isLit } from '../scene/kinds.js'
import { lightNodesOf, skipReflectances, type LightNode } from './internals.js'
import { settle } from './math.js'
import type { Fields, Fragment } from './part.js'
import { toWorld } from './surface-fields.js'
import { typed, type Float, type Vec3 } from './types.js'

/** One layer's stage. It returns the fields that it has written. */
export interface Responder {
  stage: string
  share: Float
  /** Whether the stage has applied `share` itself. */
  appliesShare: boolean
  isMasked: boolean
  respond(inputs: Fields): Record<string, Vec3 | undefined>
}

/** What three hands to `direct` and `directRectArea`. */
type LightData = Record<'lightDirection' | 'lightColor' | 'lightPosition' | 'halfWidth' | 'halfHeight', Vec3> & {
  lightNode: LightNode
}

/** One lamp's light at this fragment. */
interface Lamp {
  toLamp: Vec3
  /** Its colour here, before its shadow. */
  arriving: Vec3
  falloff: Float
  shadow: Float
  /** Set if the lamp casts a shadow on this mesh. */
  castBy?: LightShadow
}

interface Context extends Record<'irradiance' | 'radiance', Vec3> {
  /** From r188, `irradiance` has this light. */
  iblIrradiance?: Vec3
  ambientOcclusion: Float
  reflectedLight: Fragment['reflected']
}

const LOCAL_LAMPS = ['isPointLight', 'isSpotLight', 'isRectAreaLight']

const contextOf = (builder: NodeBuilder): Context => builder.context as Context
const ratio = (part: Vec3, whole: Vec3): Float => part.dot(vec3(1)).div(whole.dot(vec3(1)).max(1e-20))

/** How much brighter the lights that depend on the normal are here than on average, above and below, if there are any. */
function unevenOf(builder: NodeBuilder): Vec3 | undefined {
  const nodes = lightNodesOf(builder).filter(({ type }) => /^(HemisphereLight|LightProbe|Environment)Node/.test(type))
  if (!nodes.length) return
  function from(normal?: Vec3): Vec3 {
    let sum: Vec3 = vec3(0)
    const total = { addAssign: (light: Vec3) => (sum = sum.add(light)) }
    const context = {
      irradiance: total,
      iblIrradiance: total,
      radiance: { addAssign() {} },
      lightingModel: { indirectRadiance() {} },
    }
    for (const node of nodes) node.setup(Object.create(builder, { context: { value: context } }))
    return normal ? typed(isolate(overrideNodes([[normalWorld, normal]], sum))) : sum
  }
  return from().sub(mix(from(vec3(0, 1, 0)), from(vec3(0, -1, 0)), 0.5))
}

/** A clear coat is part of the material's response, so the layers' light makes up for what it will hold back. */
function pastCoat(light: Vec3): Vec3 {
  clearcoat.assign(clearcoat.min(THICKEST_COAT))
  const dotVH = clearcoatNormalView.dot(positionViewDirection).saturate()
  const reflected = typed<'float'>(F_Schlick({ f0: float(0.04), f90: float(1), dotVH }))
  return light.div(clearcoat.mul(reflected).oneMinus().max(1e-5))
}

function wrap(model: LightingModel, responders: Responder[]): void {
  const { start, direct, directRectArea, indirect } = model
  const coatRadiance = (): Vec3 | undefined => (model as { clearcoatRadiance?: Vec3 }).clearcoatRadiance
  const shadowed = new Map<LightNode, Vec3>()
  let lampCount = 0
  let lampsOn: Float = float(0)
  const whole: Float = float(1)
  let [lampKept, ambientKept] = [whole, whole]
  // three's own response may take derivatives, so it is skipped only for a whole draw.
  const canSkip = !responders.some(({ isMasked }) => isMasked)

  function inputsOf(reads: Record<string, () => Node>): Fields {
    for (const name of REFLECTED) reads[name] = () => vec3(0)
    reads.worldNormal = () => toWorld(normalView)
    reads.toEye = () => toWorld(positionViewDirection)
    return Object.fromEntries(Object.entries(reads).map(([name, read]) => [name, { read }]))
  }

  /** Adds what the layers write. Returns the share of three's own response that is left. */
  function run(stage: string, builder: NodeBuilder, inputs: Fields): Float {
    const shaded: Record<string, Vec3> = {}
    let kept = whole
    for (const { respond, share, appliesShare } of responders.filter((each) => each.stage === stage)) {
      const written = respond(inputs)
      if (!Object.keys(written).length) continue
      kept = kept.mul(share.oneMinus())
      for (const name in shaded) shaded[name] = shaded[name].mul(share.oneMinus())
      for (const name in written) shaded[name] = written[name]!.mul(appliesShare ? 1 : share).add(shaded[name] ?? 0)
    }
    if (coatRadiance()) for (const name in shaded) shaded[name] = pastCoat(shaded[name])
    for (const name in shaded) contextOf(builder).reflectedLight[name as 'directDiffuse'].addAssign(shaded[name])
    return kept
  }

  /** Returns the share of three's own response that is left, and what the `shadow` stages have added to the shadow. */
  function runLamp(builder: NodeBuilder, node: LightNode, lamp: Lamp): [kept: Float, opened: Float] {
    const { light, colorNode, coneCosNode } = node
    const { toLamp, arriving, falloff, castBy } = lamp
    let { shadow } = lamp
    lampCount++
    const own = vec3(colorNode ?? arriving)
    lampsOn = lampsOn.add(own.r.max(own.g).max(own.b).div(FULL_LAMP).saturate())
    const inputs = inputsOf({
      toLamp: () => toWorld(toLamp),
      dotNL: () => normalView.dot(toLamp),
      dotNH: () =>
        normalView
          .dot(toLamp)
          .add(normalView.dot(positionViewDirection))
          .mul(toLamp.dot(positionViewDirection).mul(2).add(2).max(1e-6).inverseSqrt()),
      lampColor: () => arriving.div(Math.PI),
      isLocal: () => bool(!!light && LOCAL_LAMPS.some((flag) => flag in light)),
      inCone: () =>
        coneCosNode && !('isProjectorLight' in light!)
          ? toLamp.dot(lightTargetDirection(light!)).sub(coneCosNode)
          : float(1),
      falloff: () => falloff,
      hasShadow: () => bool(!!castBy),
      shadow: () => shadow,
      shadowIntensity: () => (castBy ? reference('intensity', 'float', castBy).setGroup(renderGroup) : float(1)),
    })
    for (const { stage, respond, share, appliesShare } of responders) {
      const written = stage === 'shadow' && typed<'float'>(respond(inputs).shadow)
      if (written) shadow = settle('float', mix(shadow, written.saturate(), appliesShare ? 1 : share))
    }
    return [(lampKept = run('lamp', builder, inputs)), shadow === lamp.shadow ? float(0) : shadow.sub(lamp.shadow)]
  }

  model.start = (builder) => {
    // three would multiply a lamp's colour by its shadow. The stage gets them apart.
    const undos = lightNodesOf(builder).map((node) => {
      const { setupShadow } = node
      return override(node, {
        setupShadow() {
          const unshadowed = node.colorNode
          setupShadow!.call(node, builder)
          if (node.colorNode !== unshadowed) shadowed.set(node, node.colorNode!)
          node.colorNode = unshadowed
        },
      })
    })
    // Otherwise three would first work out these directions inside a branch, and again after it.
    for (const direction of [normalView, positionViewDirection]) settle('vec3', direction)
    undoAfter(undos, () => start.call(model, builder))
    if (canSkip && ambientKept !== whole && (lampKept !== whole || !lampCount))
      skipReflectances(model, lampCount ? ambientKept.max(lampKept).equal(0) : ambientKept.equal(0))
  }

  model.direct = (data, builder) => {
    const { lightNode, lightColor, lightDirection } = data as unknown as LightData
    const [toLamp, arriving] = [settle('vec3', lightDirection), settle('vec3', lightColor)]
    const own = lightNode.colorNode && vec3(lightNode.colorNode)
    const inShadow = shadowed.get(lightNode)
    const passed = inShadow ? settle('vec3', vec3(inShadow).div(own!.max(1e-20))) : vec3(1)
    const shadow = inShadow ? ratio(arriving.mul(passed.oneMinus()), arriving).oneMinus() : float(1)
    const falloff = own && lightColor !== lightNode.colorNode ? ratio(arriving, own) : float(1)
    const castBy = inShadow && lightNode.light!.shadow
    const [kept, opened] = runLamp(builder, lightNode, { toLamp, arriving, falloff, shadow, castBy })
    const left = (): Vec3 => arriving.mul(passed.add(opened).max(0), kept)
    const respond = (): void => direct.call(model, { ...data, lightDirection: toLamp, lightColor: left() }, builder)
    // A layer must have added to the sums by now, or three would start them inside the branch.
    if (kept === whole || !canSkip) respond()
    else If(kept.notEqual(0), respond)
  }

  // A rect-area lamp counts as a disc of the same area, which shines from its centre.
  model.directRectArea = (data, builder) => {
    if (!('roughness' in builder.material)) return
    const { lightNode, lightColor, lightPosition, halfWidth, halfHeight } = data as unknown as LightData
    const [away, area] = [lightPosition.sub(positionView), halfWidth.cross(halfHeight).mul(4)]
    const falloff = area.dot(away.normalize()).max(0).div(away.dot(away).mul(Math.PI).add(area.length()))
    const [toLamp, arriving] = [away.normalize(), vec3(lightColor).mul(falloff, Math.PI)]
    const [kept, opened] = runLamp(builder, lightNode, { toLamp, arriving, falloff, shadow: float(1) })
    directRectArea.call(model, { ...data, lightColor: lightColor.mul(kept, opened.add(1)) }, builder)
  }

  model.indirect = (builder) => {
    const { irradiance, iblIrradiance, radiance, ambientOcclusion, reflectedLight } = contextOf(builder)
    const arriving = irradiance.add(iblIrradiance ?? 0)
    const uneven = unevenOf(builder)
    const { lightMap } = builder.material as { lightMap?: object }
    const inputs = inputsOf({
      ambientColor: () => arriving.div(Math.PI),
      flatAmbientColor: () => (uneven ? arriving.sub(uneven).max(0) : arriving).div(Math.PI),
      bakedColor: () => (lightMap ? vec3(materialLightMap).div(Math.PI) : vec3(0)),
      lampCount: () => lampsOn,
    })
    const kept = (ambientKept = run('ambient', builder, inputs))
    // From r188, three occludes only what it adds itself.
    if (!iblIrradiance) reflectedLight.indirectDiffuse.mulAssign(ambientOcclusion)
    // Up to r187, the last two are 0 without an environment, which the compiler has to see.
    for (const light of uneven || !iblIrradiance ? [irradiance, iblIrradiance, radiance] : [irradiance])
      light?.mulAssign(kept)
    coatRadiance()?.mulAssign(kept)
    indirect.call(model, builder)
  }
}

const responding = /* @__PURE__ */ new WeakMap<Fragment, Responder[]>()

/** Call it before lighting. On an unlit material the stage never runs. */
export function addResponder(fragment: Fragment, responder: Responder): void {
  if (!isLit(fragment.builder.material)) return
  const responders = [...(responding.get(fragment) ?? []), responder]
  responding.set(fragment, responders)
  fragment.onLightingModel = (model) => wrap(model, responders)
}
