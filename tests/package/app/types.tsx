// Only type-checked. Each export must also be one that a declaration file can name.
import { createRef, type ComponentProps, type ComponentRef } from 'react'
import { defineLayer, defineMask, defineMaterial, param, TintLayer } from 'rennet'
import * as vanilla from 'rennet/vanilla'
import * as vanillaWebgpu from 'rennet/vanilla/webgpu'
import * as webgpu from 'rennet/webgpu'
import type { Color, Texture, Vector3 } from 'three'
import type { Node } from 'three/webgpu'

export const parameters = {
  count: param.number(8, 1, 40),
  ink: param.color('crimson'),
  way: param.vector(0, 1, 0),
  bold: param.flag(false),
  shape: param.mode('round', 'square'),
  paper: param.texture(),
}

export const OwnLayer = defineLayer({
  name: 'Own',
  parameters,
  period: 1,
  presets: { candy: { count: 20, shape: 'square', speed: 2 } },
  tsl: {
    color(surface, { count, ink, way, bold, shape, paper, time }) {
      void ([count, time] satisfies Node<'float'>[], [ink, way] satisfies Node<'vec3'>[], bold satisfies boolean)
      surface.albedo = paper.sample(surface.uv).rgb
      // @ts-expect-error a mode is one of its words
      void (shape === 'oval')
      // @ts-expect-error this stage comes before the light
      void surface.light
      // @ts-expect-error it only reads the normal
      surface.worldNormal = way
      // @ts-expect-error roughness is a float
      surface.roughness = ink
    },
  },
})
export const OwnMaterial = defineMaterial(OwnLayer)
export const OwnMask = defineMask({ name: 'Own', parameters, glsl: { mask: '' } })
export const StillLayer = defineLayer({ name: 'Still', glsl: { color: '' } })
export const { definition } = OwnLayer

export const NodeLayer = webgpu.defineLayer(OwnLayer.definition)
export const NodeMask = webgpu.defineMask(OwnMask.definition)
export const LayerClass = vanilla.defineLayer(OwnLayer.definition)
export const MaskClass = vanilla.defineMask(OwnMask.definition)
export const MaterialClass = vanilla.defineMaterial(LayerClass)
export const NodeClass = vanillaWebgpu.defineLayer({ name: 'Own', parameters, period: 1, tsl: {} })
webgpu.defineLayer(TintLayer.definition)

export const instance = new LayerClass({ count: 3, masks: [new MaskClass({ invert: true })] })
export const material = new MaterialClass({ count: 3, roughness: 1 })

const layer = createRef<ComponentRef<typeof OwnLayer>>()
const shorthand = createRef<ComponentRef<typeof OwnMaterial>>()
type Accessors = { count: number; ink: Color; way: Vector3; shape: 'round' | 'square'; paper: Texture | undefined }
void ([layer.current!, shorthand.current!, instance, material, new NodeClass()] satisfies Accessors[])

const props: ComponentProps<typeof NodeLayer> = { ink: [1, 0, 0], time: 0, only: /a/, blend: 'add', count: undefined }
void (
  <OwnMaterial ref={shorthand} count={3} roughness={1}>
    <OwnLayer ref={layer} {...props} {...OwnLayer.definition.presets?.candy}>
      <OwnMask shape="round" softness={0} invert />
    </OwnLayer>
  </OwnMaterial>
)

void [
  // @ts-expect-error a number
  <OwnLayer count="3" />,
  // @ts-expect-error no such mode
  <NodeLayer shape="oval" />,
  // @ts-expect-error no such prop
  <OwnMaterial cuont={3} />,
  // @ts-expect-error it has no clock
  <StillLayer speed={1} />,
  // @ts-expect-error a mask has no strength
  <NodeMask strength={1} />,
  // @ts-expect-error a number
  new LayerClass({ count: '3' }),
  // @ts-expect-error no such mode
  new NodeClass({ shape: 'oval' }),
  // @ts-expect-error no such accessor
  layer.current!.cuont,
  // @ts-expect-error a preset holds props
  defineLayer({ name: 'Own', parameters, presets: { bad: { cuont: 1 } } }),
  // @ts-expect-error a preset's values are checked
  vanilla.defineLayer({ name: 'Own', parameters, presets: { bad: { shape: 'oval' } } }),
  // @ts-expect-error it has no clock
  webgpu.defineLayer({ name: 'Own', parameters, tsl: { color: (_, { time }) => time } }),
  // @ts-expect-error no such stage
  vanillaWebgpu.defineLayer({ name: 'Own', glsl: { fragment: '' } }),
  // @ts-expect-error a mask has no material
  defineMaterial(OwnMask),
]
