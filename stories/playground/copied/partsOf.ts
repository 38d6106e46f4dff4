import { type Object3D } from 'three'

/** Refs to a scene's objects, by their names. */
export const partsOf = (scene: Object3D, names: string[]) =>
  names.map((name) => ({
    get current() {
      return scene.getObjectByName(name)
    },
  }))
