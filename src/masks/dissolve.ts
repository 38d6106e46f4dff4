import shader from '../../shaders/dissolve.glsl'
import ink from '../../shaders/lib/ink.glsl'
import { describeMask, param } from '../authoring.js'
import { cutAt, cutUniforms, frontOnMeshes } from '../techniques/dissolve/front.js'
import { cut, cutShowIf, type CutParameters } from '../techniques/dissolve/parameters.js'
import { DRIFT_PERIOD } from '../techniques/lib/noise/drift.js'

const own = {
  /** At 0 the mask is 0 everywhere, and at 1 it is 1. */
  progress: param.number(0, 0, 1),
  /** What the pattern sticks to. `'model'` suits whole models: its unit is their height. `'uv'` needs even UVs. */
  space: param.mode('uv', 'screen', 'object', 'world', 'model'),
  /** The width of its edge, as a share of the surface. */
  softness: param.number(0, 0, 1),
}

/** 1 where a Dissolve with these props has removed the pixel. */
export const dissolveMask = describeMask({
  name: 'Dissolve',
  parameters: { ...cut, ...own } as Omit<CutParameters, 'progress'> & typeof own,
  period: DRIFT_PERIOD,
  panel: { main: ['progress', 'shape', 'space', 'cells', 'softness'], showIf: { ...cutShowIf } },
  isAnimated: ({ amount, progress }) => amount !== 0 && progress > 0 && progress < 1,
  uniforms: cutUniforms,
  meshUniforms: frontOnMeshes,
  glsl: {
    fragmentHead: [ink, shader],
    mask: (props) => `
      ${cutAt(props, props.space, 'surface.place', '$progress')}
      surface.mask = 1.0 - inkCover(front.x, cut, inkSlope2(cut) + front.y + $softness * $softness);`,
  },
})
