import { extend } from '@react-three/fiber'
import { forwardRef, useImperativeHandle, useRef } from 'react'
import type { MeshStandardMaterial } from 'three'
import { isDev } from '../core/dev.js'
import { TECHNIQUE, type LayerClass } from '../core/layer.js'
import type { HasParameters } from '../core/parameter-state.js'
import type { Parameters } from '../core/parameters.js'
import { checkShorthand, createMaterialClass, isMaterialProp } from '../scene/material-class.js'
import { classes } from './create-layer.js'
import { splitProps, type Props } from './props.js'
import { ticking } from './ticker.js'
import type { LayerComponent, MaterialComponent } from './types.js'
import { useApplyProps } from './use-apply-props.js'

/** Whether R3F or three knows the prop. WebGPURenderer takes a node, such as `colorNode`, from any material. */
const isMaterialOrR3fProp = (name: string): boolean =>
  /^(args|attach|children|onUpdate|\w+Node)$/.test(name) || isMaterialProp(name.split('-')[0])

export function createMaterial<P extends Parameters>(Class: LayerClass<P>): MaterialComponent<P> {
  const technique = Class[TECHNIQUE]
  const Element = extend(createMaterialClass(Class) as unknown as typeof MeshStandardMaterial)

  const Component = forwardRef<MeshStandardMaterial, Props>((props, ref) => {
    const material = useRef<MeshStandardMaterial & HasParameters>(null)
    const [own, rest] = splitProps(props, technique.parameters)
    // A prop that neither the layer, three nor R3F knows goes to `useApplyProps`, which warns of it.
    if (isDev()) for (const name in rest) if (!isMaterialOrR3fProp(name)) own[name] = rest[name]
    const write = useApplyProps(material, technique, own)
    // R3F calls this as it attaches the material, which is before any layout effect.
    function onUpdate(made: MeshStandardMaterial): void {
      if (material.current !== made) {
        material.current = made as never
        write()
      }
      ;(props.onUpdate as typeof onUpdate | undefined)?.(made)
    }
    // eslint-disable-next-line react-hooks/exhaustive-deps -- new `args` make a new material
    useImperativeHandle(ref, () => material.current!, [rest.args])
    return (
      <>
        <Element ref={material} {...rest} onUpdate={onUpdate} />
        {ticking(technique)}
      </>
    )
  })
  return Object.assign(Component, { displayName: `${technique.name}Material`, definition: Class.definition }) as never
}

/** A `meshStandardMaterial` that has this layer, and takes the props of both. */
export function defineMaterial<P extends Parameters>(Layer: LayerComponent<P>): MaterialComponent<P> {
  const Class = (classes.get(Layer) ?? Layer) as unknown as LayerClass<P>
  checkShorthand(Class)
  return createMaterial(Class)
}
