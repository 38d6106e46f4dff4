import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import {
  DissolveLayer,
  dissolvePresets,
  Look,
  looks,
  PlaneMask,
  RecolorLayer,
  SphereMask,
  SwayLayer,
  swayPresets,
  TintLayer,
  tintPresets,
  WaterLayer,
  type LookDocument,
} from 'rennet'
import {
  Buildings,
  Grass,
  Hero,
  Land,
  Pond,
  teams,
  Toadstool,
  TownWall,
  type Foe,
  type Game,
} from '../../scenes/village/index.js'

const opening = { progress: 1, edgeWidth: 0.35, edgeColor: '#ffa020', glow: 1 }

// The scenery is plain Lambert and basic materials with vertex colours. All else is a layer or a look.
export function Level({ game, look, spell }: { game: Game; look: LookDocument; spell?: boolean }) {
  const { player } = game
  return (
    <group>
      <Land />
      <Pond>
        <WaterLayer depth={0.7} foamWidth={0.14} rippleSize={0.6} waveHeight={0} />
      </Pond>
      <Grass>
        <SwayLayer {...swayPresets.grass} amplitude={0.12} pushers={[player]} pushRadius={1.2} />
      </Grass>
      <group>
        <Buildings />
        <TownWall>
          {/* A doorway, wherever the player comes near. */}
          <DissolveLayer {...opening} space="world" cells={6}>
            <SphereMask center={player} radius={1.5} softness={0.4} />
          </DissolveLayer>
        </TownWall>
        {/* A window in whatever stands between the player and the camera. */}
        <DissolveLayer {...opening} space="screen" cells={40}>
          <SphereMask center={player} space="screen" radius={0.2} />
          <PlaneMask origin={player} direction={[0, 0, 1]} />
        </DissolveLayer>
      </group>
      <Player game={game} />
      {game.foes.map((foe, index) => (
        <Enemy key={index} foe={foe} />
      ))}
      <Look look={look} />
      {/* A later look takes over where its mask lets it. */}
      {spell && (
        <Look look={looks.manga}>
          <SphereMask center={player} radius={3.6} softness={0} ragged={0.3} />
        </Look>
      )}
    </group>
  )
}

function Player({ game }: { game: Game }) {
  const hurt = useRef<TintLayer>(null!)
  useFrame(() => void (hurt.current.strength = game.hero.flash))
  return (
    <Hero game={game}>
      <TintLayer ref={hurt} {...tintPresets.hurt} />
    </Hero>
  )
}

// The game's numbers go to uniforms through refs, so a fight renders no React and compiles no shader.
function Enemy({ foe }: { foe: Foe }) {
  const flash = useRef<TintLayer>(null!)
  const burn = useRef<DissolveLayer>(null!)
  useFrame(() => {
    flash.current.strength = foe.flash
    burn.current.progress = foe.burn
  })
  return (
    <Toadstool foe={foe}>
      <RecolorLayer to={teams[foe.team]} />
      <TintLayer ref={flash} {...tintPresets.flash} />
      <DissolveLayer ref={burn} {...dissolvePresets.cinders} cells={10} edgeWidth={0.35} glow={2} />
    </Toadstool>
  )
}
