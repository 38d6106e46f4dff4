import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import type { AudioLevels } from 'rennet'
import {
  AdditiveBlending,
  CircleGeometry,
  Color,
  MathUtils,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
} from 'three'
import type { BufferGeometry, Group, InstancedMesh } from 'three'
import { tinted, warped } from '../../support/foliage.js'
import { Scatter, type Place } from '../../support/Scatter.js'
import type { Glow } from './themes.js'

const [MOON, HOOP_GAP, BULB_GAP] = [2.5, 1.25, 0.3]
/** How far from the middle each searchlight stands. */
const SEARCHLIGHTS = [-6.6, -5, -3.4, 3.4, 5, 6.6]

const grey = (level: number): Color => new Color().setScalar(level)

/** Hoops of bulbs, counted from the top down each side. */
const bulbs = [1, 2, 3, 4].flatMap((hoop) => {
  const radius = MOON + hoop * HOOP_GAP
  const perSide = Math.round((2.2 * radius) / BULB_GAP)
  return Array.from({ length: 2 * perSide }, (_, index) => ({ hoop, radius, step: index - perSide + 0.5 }))
})

const placeBulb: Place = ({ position }, _, index) => {
  const { radius, step } = bulbs[index]
  const angle = (step * BULB_GAP) / radius
  position.set(radius * Math.sin(angle), radius * Math.cos(angle), 0)
}

/** A disc whose brightness depends on how far outside the moon's edge it is. Its rings crowd towards that edge. */
function halo(reach: number, levelAt: (outside: number) => number): BufferGeometry {
  const disc = warped(new RingGeometry(1, 3, 72, 60), (point) => {
    const side = point.length() - 2
    point.setLength(MOON + side ** 3 * (side < 0 ? MOON : reach))
  })
  return tinted(disc, (point) => grey(levelAt(point.length() - MOON)))
}

function createShapes(): Record<'haze' | 'corona' | 'beam' | 'bulb', BufferGeometry> {
  const beam = tinted(new PlaneGeometry(2, 16, 10, 16).translate(0, 8, 0), ({ x, y }) =>
    grey((1 - MathUtils.smoothstep(Math.abs(x), 0.35, 1)) * Math.exp(-0.24 * y) * (1 - (y / 16) ** 4)),
  )
  return {
    // An eclipse: dark inside, so that the lead stands out against it.
    haze: halo(60, (out) => (out < 0 ? 0.03 + 0.5 * Math.exp(2.2 * out) : 0.02 + 0.9 * Math.exp(-0.5 * out))),
    corona: halo(4, (out) => (out < 0 ? 0 : 0.22 * Math.exp(-1.6 * out))),
    beam: warped(beam, (point) => point.setX(point.x * (0.1 + 0.085 * point.y))),
    bulb: new CircleGeometry(0.04, 10),
  }
}

const light = (vertexColors: boolean): MeshBasicMaterial =>
  new MeshBasicMaterial({ vertexColors, blending: AdditiveBlending, transparent: true, depthWrite: false, fog: false })

/** The wall behind the dancers: an eclipse, hoops of chasing bulbs, and searchlights. */
export function Backdrop({ levels, glow }: { levels: AudioLevels; glow: Glow }): ReactNode {
  const chase = useRef<Group>(null!)
  const searchlights = useRef<Group>(null!)
  const time = useRef(0)
  const shapes = useMemo(() => createShapes(), [])
  const [haze, corona, beam, lamp] = useMemo(() => [true, true, true, false].map(light), [])

  useFrame((_, delta) => {
    time.current += delta * (1 + 2 * levels.level)
    haze.color.copy(glow.haze)
    corona.color.copy(glow.lamp)
    beam.color.lerpColors(glow.haze, glow.lamp, 0.4).multiplyScalar(0.6 + 0.4 * levels.bass)
    lamp.color.copy(glow.lamp).multiplyScalar(2.4 + 2 * levels.bass)

    const colors = (chase.current.children[0] as InstancedMesh).instanceColor!
    bulbs.forEach(({ hoop, step }, index) => {
      const level = (0.6 + 0.4 * Math.sin(0.5 * Math.abs(step) - 2 * time.current + hoop)) * Math.exp(-0.5 * hoop)
      colors.setXYZ(index, level, level, level)
    })
    colors.needsUpdate = true

    for (const { position, rotation } of searchlights.current.children) {
      const swing = Math.sin(0.5 * time.current + 3 - 0.7 * Math.abs(position.x))
      rotation.z = -0.08 * position.x - 0.2 * Math.sign(position.x) * swing
    }
  })

  return (
    <group position={[0, 4.5, -8]}>
      <mesh geometry={shapes.haze} material={haze} />
      <mesh geometry={shapes.corona} material={corona} />
      <mesh material={lamp}>
        <ringGeometry args={[MOON - 0.035, MOON + 0.035, 128]} />
      </mesh>
      <group ref={chase}>
        <Scatter geometry={shapes.bulb} material={lamp} count={bulbs.length} place={placeBulb} />
      </group>
      <group ref={searchlights}>
        {SEARCHLIGHTS.map((x) => (
          <mesh key={x} geometry={shapes.beam} material={beam} position={[x, -3, 0]} />
        ))}
      </group>
    </group>
  )
}
