// What a layer over a whole level costs the CPU. The meshes are specks, and the GPU's work is left out of the times.
import * as webgl from 'rennet/vanilla'
import * as webgpu from 'rennet/vanilla/webgpu'
import { Group, InstancedMesh, Matrix4, Mesh, MeshStandardMaterial, PlaneGeometry } from 'three'
import { RenderTarget, WebGPURenderer } from 'three/webgpu'
import { createRandom } from '../../src/techniques/lib/random.js'
import { createRenderer, readPixels } from './frames.js'
import { race, timeOf } from './measure.js'
import { camera, lit } from './scenes.js'

const SIZE = 8

const backEnds = {
  WebGL: {
    kit: webgl,
    create() {
      const renderer = createRenderer(SIZE)
      return { renderer, drain: () => readPixels(renderer, 1, 1), draws: () => renderer.info.render.calls }
    },
  },
  WebGPU: {
    kit: webgpu,
    async create() {
      const renderer = await new WebGPURenderer().init()
      if (!renderer.backend.isWebGPUBackend) throw new Error('This browser has no WebGPU.')
      const target = new RenderTarget(SIZE, SIZE)
      renderer.setRenderTarget(target)
      async function drain() {
        await renderer.readRenderTargetPixelsAsync(target, 0, 0, 1, 1)
        // This renderer counts its frames by the browser's.
        await new Promise(requestAnimationFrame)
      }
      return { renderer, drain, draws: () => renderer.info.render.drawCalls }
    },
  },
}

const props = {
  Rennet: { pulse: 0.5, speed: 1 },
  Iridescent: { speed: 1 },
  Dissolve: { progress: 0.3, speed: 1 },
  Sway: { speed: 1 },
}
const names = Object.keys(props)

/** A renderer, a scene and a material that share nothing with another contender's. */
async function createLevel(backEnd) {
  const { kit, create } = backEnds[backEnd]
  const { renderer, drain, draws } = await create()
  const [group, geometry, material] = [new Group(), new PlaneGeometry(0.01, 0.01), new MeshStandardMaterial()]
  const scene = lit(group)
  const random = createRandom(1)
  const layers = []
  let meshes = 0

  const level = {
    kit,
    group,
    material,
    somewhere: () => [random() - 0.5, random() - 0.5, random() - 0.5],
    /** A layer whose clock runs with the frames. */
    layer(name, more) {
      layers.push(new kit[`${name}Layer`]({ ...props[name], ...more }))
      return layers.at(-1)
    },
    spawn(parent = group, own = material) {
      const mesh = new Mesh(geometry, own)
      mesh.position.set(...level.somewhere())
      parent.add(mesh)
      meshes++
      return mesh
    },
    remove(count) {
      group.remove(...group.children.slice(-count))
      meshes -= count
    },
    fill(count, materialOf = () => material) {
      for (let index = 0; index < count; index++) level.spawn(group, materialOf())
    },
    addField(count) {
      const field = new InstancedMesh(geometry.clone(), new MeshStandardMaterial(), count)
      // Its draw is sent, but has no triangles: a software renderer would take seconds over them.
      field.geometry.setDrawRange(0, 0)
      const matrix = new Matrix4()
      for (let index = 0; index < count; index++) field.setMatrixAt(index, matrix.setPosition(...level.somewhere()))
      scene.add(field)
      meshes++
      return field
    },
    /** Draws a frame, and returns the CPU's time for it and for `change`. */
    async frame(change) {
      renderer.info.reset()
      const time = timeOf(() => {
        change?.()
        for (const layer of layers) layer.update(1 / 60)
        renderer.render(scene, camera)
      })
      if (draws() !== meshes) throw new Error(`${draws()} of ${meshes} meshes were drawn.`)
      await drain()
      return time
    },
  }
  return level
}

const plain = (level, count) => level.fill(count)

const over = (name) => (level, count) => {
  level.fill(count)
  level.kit.applyLayers(level.group, [level.layer(name)])
}

const references = {
  'Rennet on the material itself'(level, count) {
    level.fill(count)
    level.kit.setLayers(level.material, [level.layer('Rennet')])
  },
  'a stock clone per mesh': (level, count) => level.fill(count, () => level.material.clone()),
}

/** `chosen` names layers and references. */
async function frames(backEnd, count, chosen, rounds) {
  const contenders = {}
  for (const name of ['plain', ...chosen]) {
    const level = await createLevel(backEnd)
    const build = name in props ? over(name) : (references[name] ?? plain)
    build(level, count)
    contenders[name] = () => level.frame()
  }
  const { ratio, time } = await race(contenders, rounds)
  const title = `${count.toLocaleString('en')} meshes on ${backEnd}`
  return [
    { work: `${title}: a frame without layers`, ...time('plain') },
    ...chosen.map((name) => ({
      work: `${title}: ${name in props ? `${name} over them all` : name}`,
      ...ratio(name, 'plain'),
      ...(name in props && { most: name === 'Rennet' ? 1.3 : 1.8 }),
    })),
  ]
}

async function heap() {
  for (let pass = 0; pass < 2; pass++) await new Promise((resolve) => setTimeout(resolve)).then(() => gc())
  return performance.memory.usedJSHeapSize
}

async function heapPerMesh(backEnd) {
  const COUNT = 2000
  // A level that was collected in mid-measurement would count against the next.
  const levels = []
  async function growth(build) {
    const level = await createLevel(backEnd)
    levels.push(level)
    // The first few meshes pay for the programs.
    build(level, 10)
    await level.frame()
    const before = await heap()
    level.fill(COUNT)
    for (let frame = 0; frame < 2; frame++) await level.frame()
    return ((await heap()) - before) / COUNT / 1000
  }
  const without = await growth(plain)
  const rows = [{ work: `Heap per mesh on ${backEnd}: without layers`, value: without, unit: ' kB' }]
  for (const name of names) {
    const value = (await growth(over(name))) - without
    rows.push({ work: `Heap per mesh on ${backEnd}: more under ${name}`, value, unit: ' kB', most: 3 })
  }
  return rows
}

async function spawning() {
  const spawns = {
    'a mesh joins another layered group': (level) => level.spawn(),
    'a new mesh gets a new layer': (level) => level.kit.applyLayers(level.spawn(), [level.layer('Iridescent')]),
  }
  const MOVED = 'they have moved, and must be measured'
  const changes = { nothing() {}, ...spawns, [MOVED]: (_, field) => (field.instanceMatrix.needsUpdate = true) }
  const contenders = {}
  for (const [name, change] of Object.entries(changes)) {
    const level = await createLevel('WebGL')
    // Enough for the timer to resolve a frame.
    over('Rennet')(level, 200)
    const field = level.addField(100_000)
    level.kit.applyLayers(field, [level.layer('Dissolve', { shape: 'wipe', space: 'world' })])
    contenders[name] = async () => {
      // The scenes grow alike. An untimed frame also takes whatever another contender's spawn has made stale.
      await level.frame(() => name in spawns || level.spawn())
      return level.frame(() => change(level, field))
    }
  }
  const { ratio, time } = await race(contenders, 20)
  const title = 'Beside 100,000 instances'
  return [
    { work: `${title}: a frame`, ...time('nothing') },
    ...Object.keys(spawns).map((name) => ({ work: `${title}: ${name}`, ...ratio(name, 'nothing'), most: 1.2 })),
    { work: `${title}: ${MOVED}`, ...ratio(MOVED, 'nothing') },
  ]
}

async function changing() {
  const changes = {
    nothing() {},
    'a mesh is spawned': (level) => level.spawn(),
    'fifty meshes are removed': (level) => level.remove(50),
  }
  const contenders = {}
  for (const [name, change] of Object.entries(changes)) {
    const level = await createLevel('WebGL')
    level.fill(10_000)
    level.kit.applyLayers(level.group, [level.layer('Hatch', { space: 'model' })])
    contenders[name] = () => level.frame(() => change(level))
  }
  const { ratio } = await race(contenders, 8)
  return Object.keys(changes)
    .slice(1)
    .map((name) => ({ work: `10,000 meshes under Hatch: ${name}`, ...ratio(name, 'nothing'), most: 1.2 }))
}

const all = [...names, ...Object.keys(references)]

export const levelGroups = {
  'level 2k WebGL': () => frames('WebGL', 2000, all, 16),
  'level 2k WebGPU': () => frames('WebGPU', 2000, all, 8),
  'level heap WebGL': () => heapPerMesh('WebGL'),
  'level heap WebGPU': () => heapPerMesh('WebGPU'),
  'level spawn': spawning,
  'level change': changing,
  ...Object.fromEntries(
    Object.keys(backEnds).flatMap((backEnd) =>
      names.map((name) => [`level 20k ${backEnd} ${name}`, () => frames(backEnd, 20_000, [name], 3)]),
    ),
  ),
}
