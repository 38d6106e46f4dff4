import { cutAt } from '../../techniques/dissolve/front-tsl.js'
import { inkCover, inkSlope2 } from '../../webgpu/lib/ink.js'
import { hasUv } from '../../webgpu/space.js'
import { isFlat } from '../../scene/space.js'
import { tslMask } from '../../webgpu/define.js'
import { dissolveMaskDefinition } from './definition.js'

/** 1 where a Dissolve with these props has removed the pixel. */
export class DissolveMask extends tslMask(dissolveMaskDefinition, (surface, $, self, { builder }) => {
  const space = self.space === 'uv' && !hasUv(builder) ? 'object' : self.space
  const { cut, front } = cutAt(self, $, surface.place, isFlat(space))
  surface.mask = inkCover(front.x, cut, inkSlope2(cut).add(front.y).add($.softness.pow2())).oneMinus()
}) {}
