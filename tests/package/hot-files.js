// An app with a row of squares for each place that definitions can be in. All squares have `color`: red or green.

const definitions = (entry, color, exported) => `
  import { defineLayer, defineMask, defineMaterial } from '${entry}'
  import { float, vec3 } from 'three/tsl'

  ${exported} const PaintLayer = defineLayer({
    name: 'Paint',
    glsl: { light: 'surface.light = vec3(${color});' },
    tsl: { light: (surface) => (surface.light = vec3(${color})) },
  })
  ${exported} const PaintMaterial = defineMaterial(PaintLayer)
  ${exported} const GreenMask = defineMask({
    name: 'Green',
    glsl: { mask: 'surface.mask = float(${color[1]});' },
    tsl: { mask: (surface) => (surface.mask = float(${color[1]})) },
  })`

const row = (entry) => `
  import { SphereMask, TintLayer } from '${entry}'

  const Square = ({ x, children }) => <mesh position-x={x}><planeGeometry />{children}</mesh>

  export const Row = () => (
    <>
      <Square x={-2}><PaintLayer /></Square>
      <Square x={-1}><meshBasicMaterial><PaintLayer><SphereMask radius={0.4} space="object" /></PaintLayer></meshBasicMaterial></Square>
      <Square x={0}><PaintMaterial /></Square>
      <Square x={1}><PaintMaterial><SphereMask radius={0.4} space="object" /></PaintMaterial></Square>
      <Square x={2}><meshBasicMaterial color="red" /><TintLayer color="lime"><GreenMask /></TintLayer></Square>
    </>
  )`

const importing = (file) => `import { GreenMask, PaintLayer, PaintMaterial } from './${file}'`

/** The files that hold definitions. */
export const editedFiles = (entry, color) => ({
  'alone.js': definitions(entry, color, 'export'),
  // Fast Refresh swaps the exports of a file that has a component, and doesn't run its importers again.
  'beside.jsx': `${definitions(entry, color, 'export')}\nexport const Other = () => <group />`,
  'exported.jsx': definitions(entry, color, 'export') + row(entry),
  'private.jsx': definitions(entry, color, '') + row(entry),
})

export const otherFiles = (entry) => ({
  'uses-alone.jsx': importing('alone') + row(entry),
  'uses-beside.jsx': importing('beside') + row(entry),
  'index.html': `<body style="margin: 0"><div style="height: 100vh"></div><script type="module" src="main.jsx"></script>`,
  'main.jsx': `
    import { Canvas } from '@react-three/fiber'
    import { StrictMode } from 'react'
    import { createRoot } from 'react-dom/client'
    import { WebGPURenderer } from 'three/webgpu'
    import { Row as A } from './uses-alone'
    import { Row as B } from './uses-beside'
    import { Row as C } from './exported'
    import { Row as D } from './private'

    const gl = ${entry === 'rennet' ? '{}' : '({ canvas }) => new WebGPURenderer({ canvas }).init()'}
    createRoot(document.querySelector('div')).render(
      <StrictMode>
        <Canvas flat orthographic frameloop="demand" camera={{ zoom: 16 }} gl={gl}>
          {[A, B, C, D].map((Row, index) => <group key={index} position-y={1.5 - index}><Row /></group>)}
        </Canvas>
      </StrictMode>,
    )`,
})
