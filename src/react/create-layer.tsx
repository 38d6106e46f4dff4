import { forwardRef, useImperativeHandle, useLayoutEffect, useRef, useState } from 'react'
import { TECHNIQUE, type LayerClass, type LayerTechnique } from '../core/layer.js'
import type { Inputs, Parameters } from '../core/parameters.js'

import { attachLayer, checkAttached } from './attach.js'
import type { Props } from './props.js'
import type { Component } from './types.js'
import { useTuning, type ParentContext } from './use-tuning.js'

export function createLayer<P extends Parameters>(
  Class: LayerClass<P>,
  parentContext?: ParentContext,
): Component<Inputs<P>, InstanceType<LayerClass<P>>> {
  const technique = Class[TECHNIQUE] as LayerTechnique<Parameters>
  const LayerComponent = forwardRef<InstanceType<LayerClass<P>>, Inputs<P>>((props, ref) => {
    const [layer] = useState(() => new Class())
    useTuning(useRef(layer), technique, props as Props, parentContext)
    useLayoutEffect(() => checkAttached(layer), [layer])
    useImperativeHandle(ref, () => layer, [layer])
    return <primitive object={layer} attach={attachLayer} />
  })
  LayerComponent.displayName = `${technique.name}Layer`
  return LayerComponent
}
