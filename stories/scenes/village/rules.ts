// The game itself, with no drawing in it.
import { MathUtils, Object3D, Vector2, Vector3 } from 'three'
import { awayFrom, bounds, camps, obstacles, start, walls, type Footprint, type Team } from './plan.js'

const RADIUS = 0.42
const REACH = 1.9
const SIGHT = 4.5
const HEALTH = 2
/** In units per second. */
const speeds = { hero: 3.8, foe: 1.5, knock: 7 }
/** In seconds. */
const lasts = { swing: 0.42, flash: 0.35, burn: 1.1, absence: 4, truce: 1.2 }
/** Short enough that nobody steps through a wall. */
const TICK = 1 / 60
/** A longer frame is a stall, and the game waits for it. */
const LONGEST_FRAME = 0.4

export interface Actor {
  position: Vector3
  heading: number
  /** From 0, standing, to 1. */
  stride: number
  knock: Vector3
  /** 1 when it is hit, and then fades. */
  flash: number
}

export interface Foe extends Actor {
  team: Team
  home: Vector3
  health: number
  /** From 0, whole, to 1, gone. */
  burn: number
  /** Seconds until it next does anything. */
  rest: number
}

export interface Game {
  /** `swing` runs from 0 to 1 during a blow, and rests at 1. */
  hero: Actor & { swing: number }
  /** The hero's chest, for masks and grass to follow. */
  player: Object3D
  foes: Foe[]
  score: number
  /** `x` is to the right and `y` towards the camera. `strike` stays set until the blow begins. */
  input: { move: Vector2; strike: boolean }
  /** Enemies wait until the player has done something. */
  started: boolean
}

const actorAt = (x: number, z: number, heading: number): Actor => ({
  position: new Vector3(x, 0, z),
  heading,
  stride: 0,
  knock: new Vector3(),
  flash: 0,
})

export const createGame = (): Game => ({
  hero: { ...actorAt(start.x, start.z, start.heading), swing: 1 },
  player: new Object3D(),
  foes: camps.map(({ x, z, team }) => ({
    ...actorAt(x, z, Math.atan2(start.x - x, start.z + 4 - z)),
    team,
    home: new Vector3(x, 0, z),
    health: HEALTH,
    burn: 0,
    rest: 0,
  })),
  score: 0,
  input: { move: new Vector2(), strike: false },
  started: false,
})

const between = (from: Actor, to: Vector3): Vector3 => to.clone().sub(from.position)
const bodyOf = ({ position: { x, z } }: Actor): Footprint => ({ x, z, radius: RADIUS })
const isAlive = (foe: Foe): boolean => foe.health > 0

/** `way` is at most 1 long. */
function walk(actor: Actor, way: Vector3, speed: number, inTheWay: Footprint[], seconds: number): void {
  const { position, knock } = actor
  actor.flash = Math.max(actor.flash - seconds / lasts.flash, 0)
  actor.stride = MathUtils.damp(actor.stride, way.length(), 14, seconds)
  if (way.length() > 0) {
    const turn = Math.atan2(way.x, way.z) - actor.heading
    actor.heading += Math.atan2(Math.sin(turn), Math.cos(turn)) * 14 * seconds
  }
  position.addScaledVector(way, speed * seconds).addScaledVector(knock, seconds)
  knock.multiplyScalar(Math.exp(-9 * seconds))

  for (const footprint of inTheWay) {
    const away = awayFrom(footprint, position)
    away.setLength(Math.max(RADIUS + (footprint.radius ?? 0) - away.length(), 0))
    position.x += away.x
    position.z += away.y
  }
  position.x = MathUtils.clamp(position.x, bounds.left, bounds.right)
  position.z = MathUtils.clamp(position.z, bounds.far, bounds.near)
}

function hit(target: Actor, by: Actor): void {
  target.flash = 1
  target.knock.copy(between(by, target.position)).setLength(speeds.knock)
}

function moveHero(game: Game, seconds: number): void {
  const { hero, input } = game
  const alive = game.foes.filter(isAlive)
  const distanceTo = (foe: Foe): number => foe.position.distanceTo(hero.position)
  const inReach = alive.filter((foe) => distanceTo(foe) < REACH).sort((a, b) => distanceTo(a) - distanceTo(b))

  if (input.strike && hero.swing === 1) {
    input.strike = false
    hero.swing = 0
    // Depth is hard to judge from so low a camera, so the blow finds the nearest enemy.
    const aim = inReach[0] && between(hero, inReach[0].position)
    if (aim) hero.heading = Math.atan2(aim.x, aim.z)
  }
  const before = hero.swing
  hero.swing = Math.min(before + seconds / lasts.swing, 1)
  if (before < 0.4 && hero.swing >= 0.4) {
    const ahead = new Vector3(Math.sin(hero.heading), 0, Math.cos(hero.heading))
    for (const foe of inReach.filter(({ position }) => between(hero, position).dot(ahead) > -RADIUS)) {
      hit(foe, hero)
      foe.health -= 1
      foe.rest = isAlive(foe) ? lasts.truce : lasts.burn + lasts.absence
      if (!isAlive(foe)) game.score += 1
    }
  }

  const way = new Vector3(input.move.x, 0, input.move.y).clampLength(0, hero.swing < 0.7 ? 0 : 1)
  walk(hero, way, speeds.hero, [...alive.map(bodyOf), ...obstacles], seconds)
}

function moveFoe(foe: Foe, { hero, foes, started }: Game, seconds: number): void {
  foe.rest = Math.max(foe.rest - seconds, 0)
  foe.burn = MathUtils.clamp(foe.burn + (isAlive(foe) ? -seconds : seconds) / lasts.burn, 0, 1)
  if (!isAlive(foe) && foe.rest === 0) {
    Object.assign(foe, { health: HEALTH, rest: lasts.burn })
    foe.position.copy(foe.home)
  }

  const toHero = between(foe, hero.position)
  const isActive = started && isAlive(foe) && foe.rest === 0
  if (isActive && toHero.length() < 2.2 * RADIUS) {
    hit(hero, foe)
    foe.rest = lasts.truce
  }

  const way = toHero.length() < SIGHT ? toHero : between(foe, foe.home)
  way.setLength(isActive && way.length() > 0.2 ? 1 : 0)
  const others = foes.filter((other) => other !== foe && isAlive(other)).map(bodyOf)
  walk(foe, way, speeds.foe, [...others, ...obstacles, ...walls], seconds)
}

/** Plays `seconds` of the game, in the same way at any frame rate. */
export function advance(game: Game, seconds: number): void {
  game.started ||= game.input.strike || game.input.move.length() > 0
  for (let left = Math.min(seconds, LONGEST_FRAME); left > 0; left -= TICK) {
    moveHero(game, Math.min(left, TICK))
    for (const foe of game.foes) moveFoe(foe, game, Math.min(left, TICK))
  }
}
