import { Vector2, type Color, type Scene } from 'three'
import { Fn, uniform } from 'three/tsl'
import type { NodeBuilder } from 'three/webgpu'
import onScreen from '../../shaders/lib/on-screen.glsl'
import { assign, type Undo } from '../scene/intercept.js'
import { toneMappingOf } from '../scene/tone-mapping.js'
import { callGlsl } from './glsl-library.js'

/** This renderer tone-maps a background too, which would leave it greyer than paper of the same colour. */
export function paintAsGiven(scene: Scene, color: Color): Undo {
  const mapping = uniform(new Vector2()).onObjectUpdate(({ renderer }) => toneMappingOf(renderer as never, true))
  const backgroundNode = Fn((builder: NodeBuilder) =>
    callGlsl<'vec3'>({ builder, side: 'fragment' }, [onScreen], 'rn_onScreen', mapping, uniform(color).rgb),
  )()
  return assign(scene, { backgroundNode })
}
