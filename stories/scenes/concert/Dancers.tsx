import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import type { AudioLevels } from 'rennet'
import { MathUtils, Mesh, type InstancedMesh } from 'three'
import { isSoftwareRenderer, isTest } from '../../support/index.js'
import { createDancer } from './figure.js'
import { places } from './formation.js'

/** In poses per second: in silence, and the extra on a beat. */
const [IDLE_PACE, BEAT_PACE] = [0.6, 7]
const LONGEST_STEP = 0.1

/** The crowd in one instanced mesh, and again under the floor. Each beat pushes the dance on. The child is its material. */
export function Dancers({ levels, children }: { levels: AudioLevels; children: ReactNode }): ReactNode {
  const crowd = useRef<InstancedMesh>(null)
  const reflection = useRef<InstancedMesh>(null)
  const progress = useRef(0)
  const dancer = useMemo(() => new Mesh(createDancer(isSoftwareRenderer ? 1 : 2)), [])

  useFrame((_, delta) => {
    const mesh = crowd.current!
    const weights = dancer.morphTargetInfluences!
    progress.current += Math.min(delta, LONGEST_STEP) * (IDLE_PACE + BEAT_PACE * levels.beat)
    places.forEach(({ position, scale, lag, turn }, index) => {
      const at = MathUtils.euclideanModulo(progress.current - lag, weights.length)
      weights.fill(0)
      weights[Math.floor(at)] = 1 - (at % 1)
      weights[Math.floor(at + 1) % weights.length] = at % 1
      dancer.position.set(...position)
      dancer.rotation.y = turn + 0.35 * Math.sin((4 * Math.PI * at) / weights.length)
      dancer.scale.set(scale, scale * (1 - 0.04 * levels.beat), scale)
      dancer.updateMatrix()
      mesh.setMatrixAt(index, dancer.matrix)
      mesh.setMorphAt(index, dancer)
    })
    mesh.instanceMatrix.needsUpdate = mesh.morphTexture!.needsUpdate = true

    const { material, instanceMatrix, morphTexture } = mesh
    Object.assign(reflection.current!, { material, instanceMatrix, morphTexture })
  })

  return (
    <>
      <instancedMesh ref={crowd} args={[dancer.geometry, undefined, places.length]} frustumCulled={false}>
        {children}
      </instancedMesh>
      <instancedMesh
        ref={reflection}
        args={[dancer.geometry, undefined, places.length]}
        frustumCulled={false}
        scale-y={-1}
        visible={!isTest}
      />
    </>
  )
}
