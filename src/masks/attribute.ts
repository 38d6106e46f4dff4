import { describeMask, param, warnOnce, type MeshDraw, type Parameter } from '../authoring.js'
import { isAttributeName } from '../techniques/lib/attribute.js'

const name: Parameter<string, string> = {
  kind: 'name',
  default: 'mask',
  accepts: "'color', or the name of an attribute of your own, in letters and digits",
  constant: String,
  parse: (input) => (isAttributeName(input) ? input : undefined),
}

function hasAttribute(props: { name: string }, { mesh: { geometry } }: MeshDraw): boolean {
  if (geometry.hasAttribute(props.name)) return true
  const others = Object.keys(geometry.attributes).join(', ')
  warnOnce(props, `a geometry has no attribute '${props.name}', so the mask is 0 there. It has ${others}.`, props.name)
  return false
}

const VALUE = 'varying float $value;'

/** 1 where a vertex or instance attribute is 1. */
export const attributeMask = describeMask({
  name: 'Attribute',
  parameters: {
    /** The attribute of the geometry. `'color'` is its vertex colours. A mesh that lacks it counts as 0. */
    name,
    /** Which of its components counts: the first to the fourth. */
    channel: param.mode('r', 'g', 'b', 'a'),
  },
  meshUniforms: { hasAttribute: ['bool', hasAttribute] },
  glsl: {
    // three declares the colour itself where the material shows it, but with its alpha only if it has one.
    vertexHead: ({ name }) => [
      name === 'color'
        ? `#if !defined(USE_COLOR) && !defined(USE_COLOR_ALPHA)\nattribute vec4 color;\n#endif`
        : `attribute vec4 ${name};`,
      VALUE,
    ],
    varyings: ({ name, channel }) => `
      #if ${+(name === 'color' && channel === 'a')} && defined(USE_COLOR) && !defined(USE_COLOR_ALPHA)
      $value = float($hasAttribute);
      #else
      $value = $hasAttribute ? ${name}.${channel} : 0.0;
      #endif`,
    fragmentHead: VALUE,
    mask: 'surface.mask = $value;',
  },
})
