import { describeLayer, type Draw } from '../../core/layer.js'
import type { Values } from '../../core/parameters.js'
import { needsDecoding } from '../../core/texels.js'
import { TUNING, type Tunable } from '../../core/tuning.js'
import { recolorParameters } from './parameters.js'

type Recolor = Values<typeof recolorParameters>

function hasAttribute(self: Recolor, { mesh }: Draw): boolean {
  if (mesh.geometry.hasAttribute(self.perInstance as string)) return true
  const message = `perInstance is '${self.perInstance}', but the geometry has no such attribute, so \`to\` is used.`
  ;(self as unknown as Tunable)[TUNING].warn('perInstance attribute', message)
  return false
}

export const recolorTechnique = /* @__PURE__ */ describeLayer({
  name: 'Recolor',
  parameters: recolorParameters,
  uniforms: {
    encoded: ['bool', (_, { material }) => needsDecoding(material.map!)],
    hasAttribute: ['bool', hasAttribute],
  },
  perMesh: ({ perInstance }) => typeof perInstance === 'string',
})
