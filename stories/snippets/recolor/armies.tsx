import { RecolorLayer } from 'rennet'
import type { Texture } from 'three'

interface ArmiesProps {
  /** Painted in pure green and magenta. */
  map: Texture
  /** For each soldier: a matrix, and two linear RGB colours. */
  matrices: Float32Array
  fields: Float32Array
  trims: Float32Array
}

export function Armies({ map, matrices, fields, trims }: ArmiesProps) {
  return (
    <instancedMesh args={[undefined, undefined, fields.length / 3]}>
      <instancedBufferAttribute attach="instanceMatrix" args={[matrices, 16]} />
      <instancedBufferAttribute attach="instanceColor" args={[fields, 3]} />
      <planeGeometry>
        <instancedBufferAttribute attach="attributes-trim" args={[trims, 3]} />
      </planeGeometry>
      <meshBasicMaterial map={map} alphaTest={0.5}>
        <RecolorLayer perInstance />
        <RecolorLayer from="magenta" perInstance="trim" />
      </meshBasicMaterial>
    </instancedMesh>
  )
}
