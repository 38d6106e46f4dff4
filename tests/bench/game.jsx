// What its layers cost the CPU in a frame of the playable scene. The GPU's work is left out of the times.
import { looks } from 'rennet'
import {
  Buildings,
  createGame,
  Grass,
  Hero,
  Land,
  Pond,
  Toadstool,
  TownWall,
} from '../../stories/scenes/village/index.js'
import { Level } from '../../stories/snippets/game/level.js'
import { readPixels } from './frames.js'
import { race, timeOf } from './measure.js'
import { createView } from './root.js'

const Bare = ({ game }) => (
  <group>
    <Land />
    <Pond />
    <Grass />
    <Buildings />
    <TownWall />
    <Hero game={game} />
    {game.foes.map((foe, index) => (
      <Toadstool key={index} foe={foe} />
    ))}
  </group>
)

async function contender(Scene, look) {
  const view = await createView()
  view.render(
    <>
      <hemisphereLight />
      <directionalLight position={[10, 20, 10]} castShadow shadow-mapSize={[16, 16]}>
        <orthographicCamera attach="shadow-camera" args={[-21, 21, 19, -13, 5, 60]} />
      </directionalLight>
      <group position={[0, -2.5, -8]}>
        <Scene game={createGame()} look={look} />
      </group>
    </>,
  )
  await view.settle()
  view.gl.info.autoReset = false
  function frame() {
    view.gl.info.reset()
    const time = timeOf(view.draw)
    frame.draws = view.gl.info.render.calls
    readPixels(view.gl, 1, 1)
    return time
  }
  return frame
}

async function game() {
  const contenders = { bare: await contender(Bare), cel: await contender(Level, looks.cel) }
  // Until V8 has compiled both, the one with more code looks worse than it will be.
  await race(contenders, 150)
  const { ratio, time } = await race(contenders, 60)
  return [
    { work: 'The playable scene: CPU microseconds of a frame', value: 1000 * time('cel').value },
    { work: 'The playable scene: draws', value: contenders.cel.draws },
    { work: 'The playable scene: draws without layers', value: contenders.bare.draws },
    { work: 'The playable scene: CPU time, against itself without layers', ...ratio('cel', 'bare') },
    {
      work: 'The playable scene: the same for each draw',
      value: (ratio('cel', 'bare').value * contenders.bare.draws) / contenders.cel.draws,
      unit: '×',
      most: 1.2,
    },
  ]
}

export const gameGroups = { game }
