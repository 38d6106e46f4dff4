// The layers that write the buffers. They draw a mesh in its own material, so it has the shape that the eye sees.
import { Matrix4, Vector3, Vector4 } from 'three'
import pack from '../../../shaders/frame/pack.glsl'
import weights from '../../../shaders/lib/looks.glsl'
import type { LayerDefinition } from '../../core/definition.js'
import { describeLayer } from '../../core/describe.js'
import type { MeshDraw } from '../../core/draw.js'
import { textsOf } from '../../core/glsl-code.js'
import { LOOK, looksIn, type Layer } from '../../core/layer.js'
import { idOf } from '../internals.js'
import { bindingOf } from '../stack.js'
import { searchOf, shows } from './edges.js'

const [rules, measures] = [/* @__PURE__ */ new Vector4(), /* @__PURE__ */ new Vector3()]

/** The id, whether instances add theirs to it, the buffer's w, and the least alpha that is drawn. */
function rulesOf({ mesh, material }: MeshDraw, look?: Layer): Vector4 {
  const layers = bindingOf(mesh, material)?.plan.layers ?? []
  const shown = layers.filter((layer) => shows(layer, layers))
  const ofLook = look && shown.filter((layer) => (layer[LOOK] ?? look) === look)
  const edges = (ofLook && searchOf(ofLook, mesh, material)) ?? searchOf(shown, mesh, material)
  const leastAlpha = material.transparent ? 0.98 : -1
  if (!edges) return rules.set(0, 0, 0.5, leastAlpha)
  const { borders, creaseAngle } = edges
  const id = { none: 0, color: 0, object: 1 + ((mesh.id * 40_503) % 2 ** 23), material: 1 + idOf(material) }[borders]
  const rule = (1 + Math.max(creaseAngle, 0)) * (borders === 'color' ? -1 : 1)
  return rules.set(id, +(borders === 'object'), rule, leastAlpha)
}

const matrix = /* @__PURE__ */ new Matrix4()

/** A column of `rulesOf` for each look. The shader uses a look's column where that look has taken over. */
function lookRulesOf(_: unknown, draw: MeshDraw): Matrix4 {
  looksIn(draw.layers as Layer[]).forEach((look, index) => rulesOf(draw, look).toArray(matrix.elements, 4 * index))
  return matrix
}

/** Depth, normal and id. shaders/frame/common.glsl has the layout. */
export const describeSurfaceWriter = (): LayerDefinition =>
  describeLayer({
    name: 'Surface',
    appliesStrength: true,
    alwaysFinite: true,
    meshUniforms: { rules: ['vec4', (_, draw) => rulesOf(draw)], lookRules: ['mat4', lookRulesOf] },
    glsl: {
      // An id that is interpolated is a little off on a real GPU.
      vertexHead: 'flat varying float $instance;',
      fragmentHead: ['flat varying float $instance;', pack, weights],
      vertex: '$instance = float(surface.instanceId);',
      output: `
        vec4 rules = $rules;
        for (int look = 0; look < 4; look++) if (rn_looks[look] >= 0.5) rules = $lookRules[look];
        if (surface.alpha < rules.w) discard;
        float id = rules.z < 0.0 ? rn_pack(sqrt(max(surface.albedo, 0.0))) : rules.x + rules.y * $instance;
        surface.record = vec4(-surface.viewPosition.z, rn_pack(0.5 + 0.5 * surface.worldNormal), id, rules.z);`,
    },
  }) as never

/** Gives a definition that has a `line` the stage that writes it. */
export function withLineOutput(definition: LayerDefinition): LayerDefinition {
  const { line, glsl = {} } = definition
  if (!line) return definition
  const output = `
    vec3 line = $lineMeasures * ${line.isOver ? 'vec3(1.0, 1.0, surface.share)' : 'vec3(surface.share, 1.0, 1.0)'};
    float measures = rn_packLine(line), hidden = $lineFills ? abs(rn_packColor(min($lineHidden, 1.0))) : -1.0;
    if (measures == 0.0 || surface.alpha < $lineLeastAlpha) discard;
    surface.record = vec4(-surface.viewPosition.z, rn_packColor(${glsl.light ? 'surface.light' : '$lineColor'}), hidden, measures);`
  return {
    ...definition,
    tsl: undefined,
    appliesStrength: true,
    alwaysFinite: true,
    uniforms: {
      ...definition.uniforms,
      lineColor: ['vec3', (props) => line.style(props).color],
      lineHidden: ['vec3', (props) => line.style(props).hiddenColor ?? line.style(props).color],
      lineFills: ['bool', (props) => !!line.style(props).hiddenColor],
      lineMeasures: ['vec3', (props) => measures.set(line.style(props).width, line.style(props).softness ?? 0, 1)],
      lineLeastAlpha: ['float', (_, { material }) => (material.transparent ? 0.5 * material.opacity : -1)],
    },
    glsl: {
      ...glsl,
      fragmentHead: (props) => [...textsOf(glsl, 'fragmentHead', props), pack],
      output: ({ view }) => (view === 'mask' ? '' : output),
    },
  }
}
