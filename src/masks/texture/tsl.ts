import { layOut } from '../../webgpu/space.js'
import { tslMask } from '../../webgpu/define.js'
import { textureMaskDefinition } from './definition.js'

/** 1 where a map is bright, on the map's own set of UVs and with its own transform. */
export class TextureMask extends tslMask(textureMaskDefinition, (surface, $, { map, channel }, { builder }) => {
  if (map) surface.mask = $.map.sample(layOut(map, $.layout, builder))[channel]
}) {}
