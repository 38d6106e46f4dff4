import { Color as LaminaColor, LayerMaterial } from 'lamina'
import { RennetMaterial } from 'rennet'
import { MeshStandardMaterial } from 'three'
import CustomShaderMaterial from 'three-custom-shader-material'
import { readPixels } from './frames.js'
import { customShaderMaterial } from './hand/materials.js'
import { rennet } from './hand/rennet.js'
import { race, timeOf } from './measure.js'
import { createView, speck } from './root.js'

const { fragmentShader, uniforms } = customShaderMaterial([rennet], {})

/** Each gets a value of its own. */
const materials = {
  kit: (value) => <RennetMaterial mixy={value} />,
  standard: (value) => <meshStandardMaterial roughness={value} />,
  CSM: (value) => (
    <CustomShaderMaterial
      baseMaterial={MeshStandardMaterial}
      fragmentShader={fragmentShader}
      uniforms={{ ...uniforms, mixy: { value } }}
    />
  ),
  lamina: (value) => (
    <LayerMaterial lighting="standard">
      <LaminaColor alpha={value} />
    </LayerMaterial>
  ),
}

/** In a new group, since React takes quadratic time to place siblings in a parent that is already there. */
const crowd = (name, count) => (
  <group>
    {Array.from({ length: count }, (_, index) => (
      <mesh key={index} geometry={speck}>
        {materials[name](index / count)}
      </mesh>
    ))}
  </group>
)

/** Times React's render and commit, and then `after`. */
const mounting = (view, name, count, after) => async () => {
  const elements = crowd(name, count)
  const time = timeOf(() => (view.render(elements), after?.()))
  if (view.count() !== count) throw new Error(`${view.count()} of ${count} meshes were mounted.`)
  view.render(null)
  await view.settle()
  return time
}

async function mount() {
  const view = await createView()
  const { ratio, time } = await race(
    Object.fromEntries(['kit', 'standard', 'CSM'].map((name) => [name, mounting(view, name, 1000)])),
  )
  const slow = await race({ kit: mounting(view, 'kit', 1000), lamina: mounting(view, 'lamina', 1000) }, 5)
  return [
    { work: 'Mounting 1,000 RennetMaterial', ...time('kit') },
    { work: 'Mounting 1,000: against meshStandardMaterial', ...ratio('kit', 'standard'), most: 2 },
    { work: 'Mounting 1,000: against CSM', ...ratio('kit', 'CSM'), most: 1 },
    { work: 'Mounting 1,000: against lamina', ...slow.ratio('kit', 'lamina'), most: 1 },
  ]
}

/** lamina is left out: it would compile a program for each material. */
async function mountAndDraw() {
  const view = await createView()
  view.render(crowd('kit', 1000))
  view.draw()
  const programs = view.gl.info.programs.length

  // Holding on to each program leaves out the one compile, which would hide everything else.
  const draw = () => {
    view.draw()
    readPixels(view.gl, 1, 1)
    for (const program of view.gl.info.programs) program.usedTimes++
  }
  view.render(null)
  const names = ['kit', 'standard', 'CSM']
  const { ratio } = await race(Object.fromEntries(names.map((name) => [name, mounting(view, name, 1000, draw)])), 12)
  return [
    { work: 'Mounting and drawing 1,000: programs', value: programs, most: 1 },
    { work: 'Mounting and drawing 1,000: against meshStandardMaterial', ...ratio('kit', 'standard'), most: 2 },
    { work: 'Mounting and drawing 1,000: against CSM', ...ratio('kit', 'CSM'), most: 1 },
  ]
}

async function mountMany() {
  const view = await createView()
  const growth = async (name) => {
    const { ratio } = await race({ few: mounting(view, name, 1000), many: mounting(view, name, 10_000) }, 7)
    return ratio('many', 'few')
  }
  return [
    { work: 'Mounting 10,000 RennetMaterial, against 1,000', ...(await growth('kit')), most: 12 },
    { work: 'Mounting 10,000 meshStandardMaterial, against 1,000', ...(await growth('standard')) },
  ]
}

export const mountingGroups = { 'mount 1,000': mount, 'mount and draw': mountAndDraw, 'mount 10,000': mountMany }
