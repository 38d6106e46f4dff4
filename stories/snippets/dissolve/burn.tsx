import { DissolveMaterial, dissolvePresets } from 'rennet'
import { DoubleSide, type BufferGeometry, type Skeleton } from 'three'

export function Burning(props: { geometry: BufferGeometry; skeleton: Skeleton; progress: number }) {
  return (
    <skinnedMesh geometry={props.geometry} skeleton={props.skeleton} castShadow>
      <primitive object={props.skeleton.bones[0]} />
      <DissolveMaterial {...dissolvePresets.burn} progress={props.progress} side={DoubleSide} />
    </skinnedMesh>
  )
}
