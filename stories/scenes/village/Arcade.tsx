import { useFrame, type CanvasProps } from '@react-three/fiber'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { MathUtils, Vector3, type PerspectiveCamera } from 'three'
import { isSoftwareRenderer, isTest, Stage } from '../../support/index.js'
import './arcade.css'
import { sun } from './distance.js'
import { advance, type Game } from './rules.js'
import { useControls } from './useControls.js'

const SHADOW_MAP = isTest ? 256 : isSoftwareRenderer ? 2048 : 4096

/** The camera keeps to the right of this and in front of it, where there is no tree or house to pass through. */
const CLEARING = new Vector3(-6, 0, 2.5)

/** Runs the game before anything else in a frame, and follows the hero. */
function Director({ game, onScore }: { game: Game; onScore: (score: number) => void }): null {
  const [focus] = useState(() => game.hero.position.clone())
  useFrame(({ camera, size }, delta) => {
    const { score } = game
    advance(game, delta)
    if (game.score !== score) onScore(game.score)

    // A tall picture gets a wider lens and a higher eye, to keep the hero's surroundings in view.
    const tall = MathUtils.clamp(size.height / size.width - 0.75, 0, 1.3)
    focus.lerp(game.hero.position, 1 - Math.exp(-5 * delta))
    camera.position
      .set(0.5, 2.7 + 1.3 * tall, 7.6 + 1.6 * tall)
      .add(focus)
      .max(CLEARING)
    camera.lookAt(new Vector3(0.5, 2.05 - 0.3 * tall, 0).add(focus))
    ;(camera as PerspectiveCamera).fov = 46 + 18 * tall
    camera.updateProjectionMatrix()
  }, -1)
  return null
}

export const Daylight = (): ReactNode => (
  <>
    <hemisphereLight args={['#c8dcff', '#f0dce0', 1.4]} />
    <directionalLight
      position={sun.clone().multiplyScalar(30)}
      color="#fff0d4"
      intensity={2.3}
      castShadow
      shadow-mapSize={[SHADOW_MAP, SHADOW_MAP]}
      shadow-normalBias={0.05}
      shadow-bias={-0.0005}
    >
      <orthographicCamera attach="shadow-camera" args={[-21, 21, 19, -13, 5, 60]} />
    </directionalLight>
  </>
)

interface ArcadeProps<Name> extends Pick<CanvasProps, 'frameloop' | 'children'> {
  game: Game
  styles: Name[]
  style: Name
  onStyle: (style: Name) => void
  /** Whether the spell is cast. */
  spell?: boolean
  onSpell?: (spell: boolean) => void
}

/** Everything round the level: the canvas, its camera and lamps, the controls and the score. */
export function Arcade<Name extends string>({
  game,
  styles,
  style,
  onStyle,
  spell,
  onSpell,
  ...canvas
}: ArcadeProps<Name>): ReactNode {
  const frame = useRef<HTMLDivElement>(null!)
  const stick = useRef<HTMLDivElement>(null)
  const [score, setScore] = useState(0)
  const controls = useControls({ input: game.input, stick, onNumber: (index) => onStyle(styles[index] ?? style) })
  const focus = (): void => frame.current.focus({ preventScroll: true })

  // On a docs page the keys scroll, until the reader clicks the game.
  useEffect(() => void (frame.current.closest('.sbdocs') || focus()), [])

  return (
    <div ref={frame} className="arcade" role="application" aria-label="A village to play in" tabIndex={0} {...controls}>
      <Stage flat shadows="percentage" camera={{ near: 1, far: 1200 }} {...canvas}>
        <Director game={game} onScore={setScore} />
        <Daylight />
        {canvas.children}
      </Stage>
      <div className="arcade-styles" role="group" aria-label="Art style">
        {styles.map((name) => (
          <button
            key={name}
            aria-pressed={name === style}
            onClick={({ detail }) => {
              onStyle(name)
              // After a click, Space should swing the sword and not press this again.
              if (detail > 0) focus()
            }}
          >
            {name}
          </button>
        ))}
        {onSpell && (
          <button
            aria-pressed={spell}
            onClick={({ detail }) => {
              onSpell(!spell)
              if (detail > 0) focus()
            }}
          >
            ink spell
          </button>
        )}
      </div>
      <p className="arcade-score">
        Toadstools <output>{score}</output>
      </p>
      <p className="arcade-help">
        <span className="arcade-keys">
          <kbd>WASD</kbd>, arrows or drag to walk · <kbd>Space</kbd> or click to strike · <kbd>1</kbd>–
          <kbd>{styles.length}</kbd> for styles
        </span>
        <span className="arcade-unfocused">Click to play</span>
        <span className="arcade-touch">Drag to walk · Tap to strike</span>
        {' · '}Try the town wall
      </p>
      <div ref={stick} className="arcade-stick" hidden />
    </div>
  )
}
