import { glslMask } from '../../webgl/define.js'
import { attributeMaskDefinition } from './definition.js'

/** 1 where a vertex or instance attribute is 1. */
export class AttributeMask extends glslMask(attributeMaskDefinition, ({ name, channel }) => {
  // three declares the colour itself where the material shows it, but with its alpha only if it has one.
  const declaration = `attribute vec4 ${name};`
  const own =
    name === 'color' ? `#if !defined(USE_COLOR) && !defined(USE_COLOR_ALPHA)\n${declaration}\n#endif` : declaration
  const value =
    name === 'color' && channel === 'a'
      ? '\n#if defined(USE_COLOR) && !defined(USE_COLOR_ALPHA)\n1.0\n#else\ncolor.a\n#endif\n'
      : `${name}.${channel}`
  const varying = 'varying float $value;'
  return {
    parts: [
      { vertexHead: own },
      { vertexHead: varying, vertexStart: `$value = $hasAttribute ? ${value} : 0.0;`, fragmentHead: varying },
    ],
    mask: 'surface.mask = $value;',
  }
}) {}
