import { extend } from '@react-three/fiber'
import { forwardRef, useImperativeHandle, useLayoutEffect, useRef } from 'react'
import { MeshStandardMaterial, type Mesh, type MeshStandardMaterialParameters } from 'three'
import { TECHNIQUE, type LayerClass, type LayerTechnique } from '../core/layer.js'
import type { Parameters } from '../core/parameters.js'
import { setLayers } from '../core/set-layers.js'
import { stackOf } from '../core/stack.js'
import { defineAccessors, TUNING, type Tuning } from '../core/tuning.js'
import { instanceOf } from './fiber.js'
import { splitProps, type Props } from './props.js'
import type { Component, MaterialProps, TunedMaterial } from './types.js'
import { useTuning, type ParentContext } from './use-tuning.js'

let stock: MeshStandardMaterial | undefined

/** Whether R3F or three knows the prop. WebGPURenderer takes a node, such as `colorNode`, from any material. */
const isStockProp = (name: string): boolean =>
  /^(args|attach|children|onUpdate|\w+Node)$/.test(name) || name.split('-')[0] in (stock ??= new MeshStandardMaterial())

export function createMaterial<P extends Parameters>(
  Class: LayerClass<P>,
  parentContext?: ParentContext,
): Component<MaterialProps<P>, TunedMaterial<P>> {
  const technique = Class[TECHNIQUE] as LayerTechnique<Parameters>
  const label = `${technique.name}Material`

  class LayeredMaterial extends MeshStandardMaterial {
    // R3F restores a removed prop only if the constructor has no required argument.
    constructor(parameters: MeshStandardMaterialParameters = {}) {
      super(parameters)
      setLayers(this, [new Class()])
      this[TUNING].label = label
    }

    override setValues(values: MeshStandardMaterialParameters = {}): void {
      const stock: Props = {}
      for (const [name, value] of Object.entries(values)) {
        if (name in technique.parameters) this[TUNING].set(name, value)
        else stock[name] = value
      }
      super.setValues(stock)
    }

    get [TUNING](): Tuning {
      return stackOf(this)!.layers[0][TUNING]
    }
  }
  defineAccessors(LayeredMaterial.prototype, technique.parameters)
  const Element = extend(LayeredMaterial)

  const MaterialComponent = forwardRef<TunedMaterial<P>, MaterialProps<P>>((props, ref) => {
    const material = useRef<LayeredMaterial>(null)
    const [own, rest] = splitProps(props as Props, technique.parameters)
    for (const name in rest) if (!isStockProp(name)) own[name] = rest[name]
    useTuning(material, technique, own, parentContext)
    useLayoutEffect(() => {
      const mesh = instanceOf(material.current!)?.parent?.object as Mesh | undefined
      if (mesh?.isObject3D) return technique.attach?.(mesh)
    }, [])
    // eslint-disable-next-line react-hooks/exhaustive-deps -- new `args` make a new material
    useImperativeHandle(ref, () => material.current as unknown as TunedMaterial<P>, [rest.args])
    return <Element ref={material} {...rest} />
  })
  MaterialComponent.displayName = label
  return MaterialComponent
}
