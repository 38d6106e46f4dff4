// Between the picture and the space in which a mask lies.
import type { RootState } from '@react-three/fiber'
import { Vector3, type Vector3Tuple } from 'three'
import { rounded } from '../files/subject.js'
import type { Step } from '../look/steps.js'
import type { Pixel } from './probe.js'

/** The prop that places each mask that has a place. */
export const anchors: Partial<Record<Step['name'], string>> = { SphereMask: 'center', PlaneMask: 'origin' }

export const tuple = (point: Vector3): Vector3Tuple => point.toArray().map(rounded) as Vector3Tuple

export interface Space {
  toPixel: (point: Vector3) => Pixel
  /** The point at a pixel that is as far from the camera as `beside`. */
  fromPixel: (pixel: Pixel, beside: Vector3) => Vector3
  fromWorld: (point: Vector3) => Vector3
}

/** The layered group stands at the origin, so only the unit tells `'model'` from `'object'` and `'world'`. */
export function spaceOf({ camera, size: { width, height } }: RootState, mask: Step, modelHeight: number): Space {
  const unit = mask.props.space === 'model' ? modelHeight : 1
  function project(world: Vector3): Pixel {
    const { x, y } = world.clone().project(camera)
    return [((1 + x) / 2) * width, ((1 - y) / 2) * height]
  }
  if (mask.props.space === 'screen') {
    const fromPixel = ([x, y]: Pixel): Vector3 => new Vector3(x / height, 1 - y / height, 0)
    return {
      toPixel: ({ x, y }) => [x * height, (1 - y) * height],
      fromPixel,
      fromWorld: (point) => fromPixel(project(point)),
    }
  }
  return {
    toPixel: (point) => project(point.clone().multiplyScalar(unit)),
    fromPixel([x, y], beside) {
      const depth = beside.clone().multiplyScalar(unit).project(camera).z
      return new Vector3((2 * x) / width - 1, 1 - (2 * y) / height, depth).unproject(camera).divideScalar(unit)
    },
    fromWorld: (point) => point.clone().divideScalar(unit),
  }
}
