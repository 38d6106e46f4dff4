import { literal } from '../../../src/leva/to-jsx.js'
import lightsSource from '../copied/Lights.tsx?raw'
import orthographicSource from '../copied/Orthographic.tsx?raw'
import sunSource from '../copied/Sun.tsx?raw'
import useModelSource from '../copied/useModel.ts?raw'
import useShadowsSource from '../copied/useShadows.ts?raw'
import withMaterialSource from '../copied/withMaterial.ts?raw'
import { isKtx2, type Model, type Picture, type Subject } from '../files/subject.js'
import { beforeToneMapping } from '../look/background.js'
import { classNameOf, isToneMapped, pictureMaterial, type Look } from '../look/look.js'
import { toneMappingPlace } from '../look/steps.js'
import { component, element, Module, urlOf } from './Module.js'
import { writeSteps, type Written } from './writeSteps.js'

/** drei's `useGLTF` can't read these, or needs a CDN for them. */
const BEYOND_DREI = /^KHR_(texture_basisu|draco_mesh_compression|meshopt_compression|materials_diffuse_roughness)$/

function writePicture(module: Module, { files: [file], size }: Picture, { material }: Look): Written {
  module.use('three', 'DoubleSide')
  const parts = [
    `<planeGeometry args={[${size.join(', ')}, 32, 32]} />`,
    `<${pictureMaterial(material)} map={map} side={DoubleSide} transparent />`,
  ]
  if (!isKtx2(file)) {
    module.use('@react-three/drei', 'useTexture')
    return { hooks: [`const map = useTexture(${urlOf(file.name)})`], jsx: element('mesh', parts) }
  }
  module.use('@react-three/fiber', 'useLoader', 'useThree')
  module.use('three/addons/loaders/KTX2Loader.js', 'KTX2Loader')
  const hooks = [
    'const gl = useThree((state) => state.gl)',
    `const map = useLoader(KTX2Loader, ${urlOf(file.name)}, (loader) => loader.detectSupport(gl))`,
  ]
  return { hooks, jsx: element('mesh scale-y={-1}', parts) }
}

function writeModel(module: Module, subject: Model, { material, lights, clip }: Look): Written {
  const plays = clip && subject.clips.some(({ name }) => name === clip.name)
  const isBeyondDrei = subject.extensions.some((name) => BEYOND_DREI.test(name))
  if (isBeyondDrei) module.include(useModelSource)
  else module.use('@react-three/drei', 'useGLTF')
  const loading = `${isBeyondDrei ? 'useModel' : 'useGLTF'}(${urlOf(subject.files[0].name)})`
  const hooks = [`const { scene${plays ? ', animations' : ''} } = ${loading}`]
  const object = material === 'own' ? 'scene' : 'model'

  if (material !== 'own') {
    module.use('react', 'useMemo')
    module.use('three', classNameOf(material))
    module.include(withMaterialSource)
    hooks.push(`const model = useMemo(() => withMaterial(scene, ${classNameOf(material)}), [scene])`)
  }
  if (lights === 'sun') {
    module.include(useShadowsSource)
    hooks.push(`useShadows(${object})`)
  }
  if (plays) {
    module.use('react', 'useEffect')
    module.use('@react-three/drei', 'useAnimations')
    hooks.push(
      `const { actions } = useAnimations(animations, ${object})`,
      `useEffect(() => void actions[${literal(clip.name)}]?.play(), [actions])`,
    )
  }
  const placement = `scale={${subject.scale}} position={[${subject.position.join(', ')}]}`
  return { hooks, jsx: [`<primitive object={${object}} ${placement} />`] }
}

/** A complete TSX module that draws what `Scene` draws. */
export function toCode(look: Look, subject: Subject): string {
  const module = new Module()
  module.use('@react-three/fiber', 'Canvas')
  module.use('@react-three/drei', 'OrbitControls')
  const maps = isToneMapped(look, subject)
  if (maps) module.use('three', 'NeutralToneMapping')
  const isSunny = look.lights === 'sun'
  module.include(isSunny ? sunSource : lightsSource)

  const isGltf = 'scene' in subject
  const base = isGltf ? writeModel(module, subject, look) : writePicture(module, subject, look)
  const layers = writeSteps(module, 'rennet', look.layers, isGltf)
  const [wind] = writeSteps(module, 'rennet', look.wind, isGltf).jsx
  const group = element('group', [
    ...base.jsx,
    ...(wind ? element(wind.slice(1, -' />'.length), layers.jsx) : layers.jsx),
  ])
  const components = [component('export function Model', [...base.hooks, ...layers.hooks], group)]
  const scene = [isSunny ? '<Sun />' : '<Lights />', '<OrbitControls />', '<Model />']
  const position = `[${look.camera.join(', ')}]`
  const isFlat = look.projection === 'orthographic'
  if (isFlat) {
    module.include(orthographicSource)
    scene.unshift(`<Orthographic position={${position}} />`)
  }

  if (look.effects.length > 0) {
    module.use('@react-three/postprocessing', 'EffectComposer')
    const { hooks, jsx } = writeSteps(module, 'rennet/effects', look.effects, isGltf)
    if (maps) {
      module.use('@react-three/postprocessing', 'ToneMapping')
      module.use('postprocessing', 'ToneMappingMode')
      jsx.splice(
        toneMappingPlace(look.effects.map(({ name }) => name)),
        0,
        '<ToneMapping mode={ToneMappingMode.NEUTRAL} />',
      )
    }
    const composer = element('EffectComposer mergeMode="none" multisampling={4}', jsx)
    components.push(component('export function Effects', hooks, composer))
    scene.push('<Effects />')
  }
  if (maps && look.effects.length > 0) {
    scene.unshift(
      `{/* This is ${look.background} once the composer has tone-mapped it. */}`,
      `<color attach="background" args={${literal(beforeToneMapping(look.background))}} />`,
    )
  } else scene.unshift(`<color attach="background" args={['${look.background}']} />`)

  const canvas = [
    'Canvas',
    ...(isSunny ? ['shadows="percentage"'] : []),
    ...(isFlat ? [] : [`camera={{ position: ${position}, fov: 30 }}`]),
    maps ? 'gl={{ toneMapping: NeutralToneMapping }}' : 'flat',
    "style={{ height: '100vh' }}",
  ]
  return module.write([...components, component('export default function App', [], element(canvas.join(' '), scene))])
}
