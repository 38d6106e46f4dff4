import { describeLayer, param } from '../authoring.js'
import { ids, tableOf } from './lib/ids.js'

/** One line round the outside of all that it reaches, over everything else. */
export const highlight = describeLayer({
  name: 'Highlight',
  parameters: {
    /** The line's colour. It reaches the screen as given. */
    color: param.color('#ffa41b'),
    /** The line's width, as a share of the frame's height. */
    width: param.number(0.005, 0, 0.05),
    /** How much of its width it fades over. 0 is crisp, and 1 a glow. */
    softness: param.number(0, 0, 1),
    /** Fills the parts that other things hide. Unset: they stay hidden. */
    hiddenColor: param.optional(param.color('#44aaff')),
    /** Keeps it to these instances of an InstancedMesh or a BatchedMesh. Unset: all. */
    instances: ids,
  },
  presets: {
    hover: { color: 'white', width: 0.004 },
    /** A unit that stays in sight behind walls. */
    ally: { color: '#8fe3ff', width: 0.003, hiddenColor: '#2f7fe0' },
    /** Something to pick up. */
    loot: { color: '#ffd94a', width: 0.02, softness: 1 },
  },
  line: { isOver: true, style: (props) => props },
  uniforms: {
    picks: ['bool', ({ instances }) => !!instances],
    table: ['sampler2D', (props, draw) => tableOf(props, props.instances, draw)],
  },
  glsl: {
    // An instance that isn't picked shrinks to a point.
    vertex: `
      ivec2 place = ivec2(surface.instanceId & 1023, surface.instanceId >> 10);
      if ($picks && (place.y >= textureSize($table, 0).y || texelFetch($table, place, 0).r == 0.0)) surface.position = vec3(0.0);`,
  },
})
