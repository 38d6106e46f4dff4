import { OrbitControls } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { useEffect, useMemo, useRef, type ReactNode, type RefObject } from 'react'
import { PlaneMask, SwayLayer, swayPresets, TintLayer, type FogLayer, type WaterLayer } from 'rennet'
import type { DirectionalLight, HemisphereLight, Mesh, MeshBasicMaterial, PointLight } from 'three'
import { isSoftwareRenderer, isTest, Stage } from '../../support/index.js'
import { createArt, PALMS } from './art.js'
import { daylightAt } from './day.js'

type Art = ReturnType<typeof createArt>

const SHADOWS = { castShadow: true, receiveShadow: true }

/** Rides the waves at its mooring. */
function Boat({ art, water }: { art: Art; water: RefObject<WaterLayer | null> }): ReactNode {
  const boat = useRef<Mesh>(null!)
  useFrame(() => {
    const { position, rotation } = boat.current
    const at = (x: number, z: number): number => water.current?.heightAt(position.x + x, position.z + z) ?? 0
    position.y = at(0, 0)
    rotation.set(at(0, -0.5) - at(0, 0.5), 0.3, at(0.5, 0) - at(-0.5, 0))
  })
  return (
    <mesh ref={boat} geometry={art.boat} position={[6.4, 0, 11]} scale={1.15} {...SHADOWS}>
      <meshLambertMaterial vertexColors />
    </mesh>
  )
}

interface DayProps {
  hour: number
  /** Whether the day goes on from `hour`. */
  passes: boolean
  fog: RefObject<FogLayer | null>
}

/** All that changes with the hour. It stays out of the fog. */
function Day({ art, hour, passes, fog }: DayProps & { art: Art }): ReactNode {
  const [sun, sky, lamp] = [useRef<DirectionalLight>(null!), useRef<HemisphereLight>(null!), useRef<PointLight>(null!)]
  const [clouds, stars, windows] = [
    useRef<MeshBasicMaterial>(null!),
    useRef<MeshBasicMaterial>(null!),
    useRef<MeshBasicMaterial>(null!),
  ]
  const now = useRef(hour)
  useEffect(() => void (now.current = hour), [hour, passes])
  useFrame((_, delta) => {
    if (passes) now.current = (now.current + 0.3 * Math.min(delta, 0.1)) % 24
    const light = daylightAt(now.current)
    // The moon takes the same lamp back across the sky.
    const turn = ((now.current - 12) / 12) * Math.PI
    sun.current.position.set(-24 * Math.sin(turn), 11 + 14 * Math.cos(turn) ** 2, 3 + 12 * Math.cos(turn))
    sun.current.color.copy(light.sun)
    sky.current.color.copy(light.sky)
    sky.current.groundColor.lerpColors(light.sky, light.sun, 0.2)
    clouds.current.color.copy(light.clouds)
    windows.current.color
      .setRGB(0.25, 0.55, 0.75)
      .lerp(lamp.current.color, Math.min(4 * light.night + +(now.current > 17.5), 1))
    stars.current.opacity = light.night
    lamp.current.intensity = 9 * light.night
    if (fog.current) fog.current.colors = light.fog
  })
  return (
    <>
      <directionalLight
        ref={sun}
        intensity={2}
        castShadow
        shadow-mapSize={isSoftwareRenderer ? 2048 : 4096}
        shadow-normalBias={0.06}
      >
        <orthographicCamera attach="shadow-camera" args={[-20, 20, 20, -20, 1, 70]} />
      </directionalLight>
      <hemisphereLight ref={sky} intensity={2.6} />
      <pointLight ref={lamp} position={[0.6, 2.6, 3.2]} color="#ffc860" distance={9} />
      <mesh geometry={art.lights}>
        <meshBasicMaterial ref={windows} />
      </mesh>
      <mesh geometry={art.clouds}>
        <meshBasicMaterial ref={clouds} />
      </mesh>
      <mesh geometry={art.stars}>
        <meshBasicMaterial ref={stars} transparent depthWrite={false} />
      </mesh>
    </>
  )
}

interface IslandProps extends DayProps {
  water: RefObject<WaterLayer | null>
  /** The sea's layer. */
  sea: ReactNode
  /** Layers for all of it. */
  children: ReactNode
}

/** A lighthouse, palms and a boat, from dawn to night. It goes in an `IslandStage`. */
export function Island({ water, sea, children, ...day }: IslandProps): ReactNode {
  const art = useMemo(() => createArt(), [])
  useEffect(() => () => Object.values(art).forEach((part) => part.dispose()), [art])
  return (
    <>
      <Day art={art} {...day} />
      <group>
        <mesh geometry={art.beach} receiveShadow>
          <meshLambertMaterial vertexColors />
          <TintLayer color="#7cd04c">
            <PlaneMask origin={[0, 0.75, 0]} softness={0} ragged={0.16} />
          </TintLayer>
        </mesh>
        <mesh geometry={art.land} {...SHADOWS}>
          <meshLambertMaterial vertexColors />
        </mesh>
        {PALMS.map((place, index) => (
          <mesh key={index} geometry={art.palm} {...place} {...SHADOWS}>
            <meshLambertMaterial vertexColors />
            <SwayLayer {...swayPresets.tree} amplitude={0.3} />
          </mesh>
        ))}
        <Boat art={art} water={water} />
        <mesh name="Sea" geometry={art.sea} receiveShadow>
          <meshStandardMaterial />
          {sea}
        </mesh>
        {children}
      </group>
    </>
  )
}

export const IslandStage = ({ children }: { children: ReactNode }): ReactNode => (
  <Stage flat shadows={!isTest && 'percentage'} camera={{ position: [4, 10.5, 33], fov: 38, near: 1, far: 2500 }}>
    {children}
    <OrbitControls target={[0, 3, 0]} maxPolarAngle={1.5} minDistance={14} maxDistance={50} enablePan={false} />
  </Stage>
)
