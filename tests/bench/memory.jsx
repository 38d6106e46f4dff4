import { useFrame } from '@react-three/fiber'
import { DissolveLayer, IridescentLayer, RennetMaterial, SwayLayer } from 'rennet'
import { readPixels } from './frames.js'
import { median } from './measure.js'
import { createView, speck } from './root.js'
import { map } from './scenes.js'

const heap = () => performance.memory.usedJSHeapSize

function Crowd({ Material, animate }) {
  const materials = []
  useFrame(({ clock }) => {
    for (let index = 0; index < materials.length; index++) animate(materials[index], clock.elapsedTime % 1)
  })
  return Array.from({ length: 1000 }, (_, index) => (
    <mesh key={index} geometry={speck}>
      <Material ref={(material) => void (materials[index] = material)} />
    </mesh>
  ))
}

/** The median passes over the frames in which the collector ran. */
function bytesPerFrame(view) {
  for (let frame = 0; frame < 60; frame++) view.draw()
  const growths = Array.from({ length: 30 }, () => {
    const before = heap()
    view.draw()
    return heap() - before
  })
  return median(growths.filter((growth) => growth >= 0))
}

async function animating() {
  const view = await createView()
  let [renders, compiles] = [0, 0]
  const Counted = { ...RennetMaterial, render: (props, ref) => (renders++, RennetMaterial.render(props, ref)) }
  const gl = view.gl.getContext()
  gl.linkProgram = (program) => (compiles++, WebGL2RenderingContext.prototype.linkProgram.call(gl, program))

  const animate = (material, value) => ((material.mixy = value), (material.top.r = value))
  view.render(<Crowd key="kit" Material={Counted} animate={animate} />)
  view.draw()
  if (renders !== 1000 || compiles !== 1) throw new Error(`Mounting counted ${renders} renders, ${compiles} compiles.`)
  renders = compiles = 0
  const kit = bytesPerFrame(view)
  await view.settle()
  const counts = [
    { work: 'Animating 1,000 through refs: React renders', value: renders, most: 0 },
    { work: 'Animating 1,000 through refs: compiles', value: compiles, most: 0 },
  ]

  const animateStandard = (material, value) => ((material.roughness = value), (material.color.r = value))
  view.render(<Crowd Material="meshStandardMaterial" animate={animateStandard} />)
  const standard = bytesPerFrame(view)
  return [
    ...counts,
    {
      work: 'Animating 1,000 meshStandardMaterial: garbage per material and frame',
      value: standard / 1000,
      unit: ' B',
    },
    { work: 'Animating 1,000 through refs: further garbage', value: (kit - standard) / 1000, unit: ' B', most: 0 },
  ]
}

const dressed = (key) => (
  <group key={key}>
    <mesh castShadow geometry={speck}>
      <RennetMaterial map={map}>
        <DissolveLayer progress={0.3} />
        <IridescentLayer />
      </RennetMaterial>
    </mesh>
    <SwayLayer />
  </group>
)

async function cycles() {
  const view = await createView()
  const show = (...elements) => {
    view.render([<directionalLight key="sun" castShadow shadow-mapSize={[8, 8]} />, ...elements])
    view.draw()
  }
  // One copy stays until the end, or each cycle would compile.
  async function runCycles() {
    for (let cycle = 0; cycle < 1000; cycle++) {
      show(dressed('stays'), dressed('goes'))
      show(dressed('stays'))
      if (cycle % 100 === 0) await view.settle()
    }
    show()
    // Frames that are still queued would hold up the next group.
    readPixels(view.gl, 1, 1)
    for (let pass = 0; pass < 3; pass++) await view.settle().then(() => gc())
    return { programs: view.gl.info.programs.length, textures: view.gl.info.memory.textures, heap: heap() }
  }
  // The first thousand make the two shared textures, and V8's compiled code, which counts as heap.
  const [before, after] = [await runCycles(), await runCycles()]
  const title = '1,000 mount and unmount cycles'
  return [
    { work: `${title}: programs left`, value: after.programs, most: 0 },
    { work: `${title}: textures gained`, value: after.textures - before.textures, most: 0 },
    { work: `${title}: heap gained per cycle`, value: (after.heap - before.heap) / 1000, unit: ' B', most: 0 },
  ]
}

export const memoryGroups = { animating, cycles }
