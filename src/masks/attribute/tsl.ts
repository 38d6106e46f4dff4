import { attribute, float } from 'three/tsl'
import { typed } from '../../webgpu/types.js'
import { tslMask } from '../../webgpu/define.js'
import { attributeMaskDefinition } from './definition.js'

/** 1 where a vertex or instance attribute is 1. */
export class AttributeMask extends tslMask(attributeMaskDefinition, (surface, $, { name, channel }, { builder }) => {
  // A uniform that has been asked for is worked out at each draw, and this one warns of a missing attribute.
  void $.hasAttribute
  const size = builder.geometry.getAttribute(name)?.itemSize ?? 0
  if ('rgba'.indexOf(channel) >= size) surface.mask = float(size && +(channel === 'a'))
  else
    surface.mask =
      size === 1 ? float(typed<'float'>(attribute(name))) : float(typed<'vec4'>(attribute(name))[channel]).toVarying()
}) {}
