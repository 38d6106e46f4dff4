import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import {
  DissolveLayer,
  dissolvePresets,
  PlaneMask,
  RecolorLayer,
  SphereMask,
  SwayLayer,
  swayPresets,
  TintLayer,
  tintPresets,
} from 'rennet'
import {
  Buildings,
  Grass,
  Hero,
  Land,
  teams,
  Toadstool,
  TownWall,
  type Foe,
  type Game,
} from '../../scenes/village/index.js'
import type { Style } from './styles.js'

const opening = { progress: 1, edgeWidth: 0.35, edgeColor: '#ffa020', glow: 1 }

// The scenery is plain Lambert and basic materials with vertex colours. Every look in the game is a layer.
export function Level({ game, Style }: { game: Game; Style: Style }) {
  const { player } = game
  return (
    <group>
      <Land />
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
      <Style
        unlined={['Land', 'Grass', 'Slash']}
        backdrop={['Distance']}
        brush={{ space: 'object', cells: 7 }}
        lantern={player}
      />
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
