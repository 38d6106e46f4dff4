// The kit's only reads of the internals of three's objects. Those of its renderers are in each back end.
import type { BatchedMesh, Material, Texture } from 'three'

/** Only the version of `matrices` tells that a batch's instance has moved. Node shaders need both textures. */
export function batchTextures(mesh: BatchedMesh): { matrices: Texture; colors: Texture | null } {
  const { _matricesTexture, _colorsTexture } = mesh as unknown as Record<string, Texture>
  return { matrices: _matricesTexture, colors: _colorsTexture }
}

/** The geometry of each of a batch's instances, by its id. `getGeometryIdAt` throws for one that has been deleted. */
export const batchGeometryIds = (mesh: BatchedMesh): (number | undefined)[] =>
  (mesh as unknown as { _instanceInfo: { active: boolean; geometryIndex: number }[] })._instanceInfo.map(
    ({ active, geometryIndex }) => (active ? geometryIndex : undefined),
  )

export const idOf = (material: Material): number => (material as Material & { id: number }).id
