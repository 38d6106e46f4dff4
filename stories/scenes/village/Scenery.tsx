import { useEffect, useMemo, useState, type ReactNode } from 'react'
import { MathUtils, MeshLambertMaterial } from 'three'
import { isSoftwareRenderer, isTest } from '../../support/index.js'
import { Scatter } from '../../support/Scatter.js'
import { useGeometry } from '../quest/useGeometry.js'
import { createDistance } from './distance.js'
import { createBunting, createFence, createStall, createTower, createWall, createWell } from './fixtures.js'
import { createGround, placeFlower, placeTuft } from './ground.js'
import { createHouse } from './house.js'
import { palette } from './palette.js'
import { bushes, cypresses, houses, pond, stall, tower, trees, well, type Footprint } from './plan.js'
import { createBush, createCypress, createFlower, createTree, createTuft } from './plants.js'
import { put, type Part } from '../../support/parts.js'

/** The children of each piece of scenery are its layers. */
type Layered = { children?: ReactNode }

const TUFTS = isTest ? 200 : isSoftwareRenderer ? 1000 : 2400

const stand = (part: Part, { x, z, turn = 0, size = 1 }: Footprint & { size?: number }): Part =>
  put(part.scale(size, size, size), [x, 0, z], [0, turn, 0])

/** A mesh each, so that those out of view are culled. */
function createBuildings(): Part[] {
  MathUtils.seededRandom(3)
  return [
    ...houses.map((house) => stand(createHouse(house), house)),
    ...trees.map((tree) => stand(createTree(tree.leaves), tree)),
    ...cypresses.map((cypress) => stand(createCypress(), cypress)),
    ...bushes.map((bush) => stand(createBush(palette.leaf), bush)),
    stand(createTower(), tower),
    stand(createWell(), well),
    stand(createStall(), stall),
    createBunting([tower.x + 1, 4, tower.z + 0.3], [6.1, 3.3, -3.7]),
    createFence(),
  ]
}

function seededWall(): Part {
  MathUtils.seededRandom(5)
  return createWall()
}

export function Buildings(): ReactNode {
  const parts = useMemo(() => createBuildings(), [])
  // Meshes that share a material share the upload of its uniforms, and of its layers'.
  const [material] = useState(() => new MeshLambertMaterial({ vertexColors: true }))
  useEffect(() => () => [...parts, material].forEach((each) => each.dispose()), [parts, material])
  return parts.map((part) => <mesh key={part.id} geometry={part} material={material} castShadow receiveShadow />)
}

export const TownWall = ({ children }: Layered): ReactNode => (
  <mesh geometry={useGeometry(seededWall)} castShadow receiveShadow>
    <meshLambertMaterial vertexColors />
    {children}
  </mesh>
)

export const Grass = ({ children }: Layered): ReactNode => (
  <group name="Grass">
    <Scatter geometry={useGeometry(createTuft)} count={TUFTS} place={placeTuft} receiveShadow>
      <meshLambertMaterial vertexColors />
    </Scatter>
    <Scatter geometry={useGeometry(createFlower)} count={TUFTS / 10} place={placeFlower} seed={9} receiveShadow>
      <meshLambertMaterial vertexColors />
    </Scatter>
    {children}
  </group>
)

export const Pond = ({ children }: Layered): ReactNode => (
  <mesh position={[pond.x, -0.09, pond.z]} rotation-x={-Math.PI / 2} receiveShadow>
    <circleGeometry args={[pond.radius, 32]} />
    <meshLambertMaterial />
    {children}
  </mesh>
)

/** The ground and the distance. They are drawn last, since the rest hides much of them. */
export const Land = (): ReactNode => (
  <group name="Land">
    <mesh name="Ground" geometry={useGeometry(createGround)} renderOrder={1} receiveShadow>
      <meshLambertMaterial vertexColors />
    </mesh>
    <mesh name="Distance" geometry={useGeometry(createDistance)} renderOrder={2}>
      <meshBasicMaterial vertexColors />
    </mesh>
  </group>
)
