import { vec3 } from 'three/tsl'
import type { Space } from '../scene/space.js'
import type { OwnSurface } from '../webgpu/define.js'
import type { Vec3 } from '../webgpu/types.js'
import { FIELDS, isFlat } from './place.js'

export const placeIn = (space: Space, surface: OwnSurface): Vec3 =>
  isFlat(space) ? vec3(surface[FIELDS[space]].xy, 0) : surface[FIELDS[space]]
