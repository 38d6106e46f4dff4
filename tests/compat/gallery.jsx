// Every component in every mode, for a browser to draw one at a time.
import { createRoot, extend } from '@react-three/fiber'
import { EffectComposer } from '@react-three/postprocessing'
import { Fragment, useEffect } from 'react'
import { Look, looks, Wind } from 'rennet'
import { LookEffects } from 'rennet/effects'
import * as THREE from 'three'
import { programVariants } from '../support/extremes.js'
import { effectRows, layerRows, outdoorRows } from '../support/rows.js'
import { createArt } from './art.js'

extend(THREE)

/** At half this, a rim of solid noise is under a pixel wide, and each rasteriser takes its slope differently. */
const SIZE = 384
const map = createArt()

const onBall = (material) => (
  <mesh castShadow rotation-y={-0.6}>
    <sphereGeometry args={[0.9, 32, 24]} />
    {material}
  </mesh>
)
const ball = onBall(<meshStandardMaterial map={map} />)
const composed = (effect) => (
  <>
    {ball}
    <EffectComposer multisampling={0}>{effect}</EffectComposer>
  </>
)

/** Enough cells for any noise to show, and a mask that depth doesn't saturate. */
const overrides = { time: 1.3, cells: 24, depthMaskBase: 0.17 }
const propsOf = ({ look, parameters }) => ({
  ...look,
  ...Object.fromEntries(Object.entries(overrides).filter(([name]) => name in parameters)),
})
const variantsOf = ({ parameters }) => [
  ...programVariants(parameters),
  ...Object.keys(parameters)
    .filter((name) => parameters[name].kind === 'texture')
    .map((name) => ({ [name]: map, ...(name === 'noiseMap' && { cells: 64 }) })),
]
const titleOf = (name, variant) =>
  [name, ...Object.entries(variant).map(([key, value]) => (value === map ? key : `${key}=${value}`))].join(' ')

/** Each is a title, an element, and the title of the picture that it must differ from. */
const pictures = [
  ['plain', ball],
  ['plain, composed', composed(null)],
  ...[...layerRows, ...outdoorRows].flatMap(({ name, Layer, Material, ...row }) => [
    ...(Material ? [[`${name}Material`, onBall(<Material map={map} {...propsOf(row)} />), 'plain']] : []),
    ...variantsOf(row).map((variant) => [
      titleOf(`${name}Layer`, variant),
      <group>
        {ball}
        <Layer {...propsOf(row)} {...variant} />
      </group>,
      'plain',
    ]),
  ]),
  [
    'every layer, in a Wind',
    <Wind time={0.7} direction={[-1, 0, 0]}>
      {onBall(
        <meshStandardMaterial map={map}>
          {layerRows.map(({ name, Layer, ...row }) => (
            <Layer key={name} {...propsOf(row)} strength={0.7} />
          ))}
        </meshStandardMaterial>,
      )}
    </Wind>,
    'plain',
  ],
  ...Object.entries(looks).map(([name, look]) => [
    `the ${name} look`,
    <group>
      {look.effects ? composed(<LookEffects look={look} />) : ball}
      <Look look={look} />
    </group>,
    'plain',
  ]),
  ...effectRows.flatMap(({ name, Effect, ...row }) =>
    variantsOf(row).map((variant) => [
      titleOf(`${name}Effect`, variant),
      composed(<Effect {...propsOf(row)} {...variant} />),
      'plain, composed',
    ]),
  ),
]

const messages = []
for (const level of ['warn', 'error']) console[level] = (...parts) => messages.push(parts.join(' '))
addEventListener('error', (event) => messages.push(event.message))

const gl = new THREE.WebGLRenderer({ alpha: true })
const root = createRoot(gl.domElement).configure({
  gl,
  camera: { fov: 35, position: [0, 0.8, 4.5] },
  size: { width: SIZE, height: SIZE, top: 0, left: 0 },
  dpr: 1,
  frameloop: 'never',
  flat: true,
  shadows: 'percentage',
})

function Stage({ children, onMount }) {
  useEffect(() => void onMount(), [onMount])
  return (
    <>
      <ambientLight intensity={1.2} />
      <directionalLight castShadow intensity={1.5} position={[2, 2, 3]} />
      <pointLight castShadow intensity={6} position={[-2, 1, 2]} />
      <mesh receiveShadow position-z={-1.5}>
        <planeGeometry args={[3.4, 3.4]} />
        <meshLambertMaterial color="#b8a890" />
      </mesh>
      {children}
    </>
  )
}

window.gallery = {
  list: () => pictures.map(([title, , unlike]) => ({ title, unlike })),
  renderer() {
    const context = gl.getContext()
    return context.getParameter(context.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL)
  },
  async draw(index) {
    const { render } = await root
    let store
    await new Promise((onMount) => {
      store = render(
        <Stage onMount={onMount}>
          <Fragment key={index}>{pictures[index][1]}</Fragment>
        </Stage>,
      )
    })
    // The composer builds its passes in later renders.
    await new Promise((resolve) => setTimeout(resolve, 100))
    store.getState().advance(0)
    const context = gl.getContext()
    const bytes = new Uint8Array(SIZE * SIZE * 4)
    context.readPixels(0, 0, SIZE, SIZE, context.RGBA, context.UNSIGNED_BYTE, bytes)
    return { bytes: bytes.toBase64(), png: gl.domElement.toDataURL(), messages: messages.splice(0) }
  },
}
