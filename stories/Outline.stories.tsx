import type { Meta, StoryObj } from '@storybook/react-vite'
import { useControls } from 'leva'
import { useState } from 'react'
import { DissolveLayer, FacingMask, OutlineLayer, outlinePresets, SwayLayer, ToonLayer } from 'rennet'
import { DoubleSide } from 'three'
import { Desert } from './scenes/desert/Desert.js'
import { Sheet, Turntable } from './scenes/desert/Sheet.js'
import { Paladin } from './scenes/quest/index.js'
import balloonsSnippet from './snippets/outline/balloons.tsx?raw'
import presetsSnippet from './snippets/outline/presets.tsx?raw'
import shapesSnippet from './snippets/outline/shapes.tsx?raw'
import { documented } from './support/documented.js'
import { Caption, isTest, Label, useStoryStore } from './support/index.js'
import { useTuned } from './support/useTuned.js'

/** A line of even width round each mesh, and wherever a part of it stands in front of another. After Saito and Takahashi. */
const meta: Meta = { title: 'Outline' }
export default meta

/** One layer inks the whole scene. Near and far get the same pen, and fog fades it. */
export const Balloons: StoryObj = {
  ...documented('OutlineLayer', balloonsSnippet),
  render: function Story() {
    const outline = useTuned('OutlineLayer', { color: '#33202e', width: 0.0035 })
    const [isPlain, setPlain] = useState(false)
    return (
      <>
        <Desert>
          <ToonLayer steps={2} shadowColor="#70507c" specular={0} />
          <OutlineLayer {...outline} {...(isPlain && { strength: 0 })} />
        </Desert>
        <Caption>
          <button onClick={() => setPlain(!isPlain)}>Show it {isPlain ? 'with' : 'without'} the line</button>
        </Caption>
      </>
    )
  },
}

/** Presets are plain objects to spread. The controls drive the first figure. The last has two layers. */
export const Presets: StoryObj = {
  ...documented('OutlineLayer', presetsSnippet),
  render: function Story() {
    const looks = [
      ...Object.entries({ 'your settings': useTuned('OutlineLayer', {}), ...outlinePresets }),
      ['two layers', {}] as const,
    ]
    return (
      <Sheet width={8.4} height={6.2} paper="#6f9fb4">
        {looks.slice(isTest ? -1 : 0).map(([name, props], index) => (
          <group key={name} position={[2.7 * ((index % 3) - 1), index < 3 ? 0.55 : -2.45, 0]}>
            <Paladin rotation={[0.1, -0.25, 0]}>
              <OutlineLayer {...props} />
              {name === 'two layers' && <OutlineLayer color="white" width={0.014} />}
            </Paladin>
            <Label position={[0, -0.3, 0]}>{name}</Label>
          </group>
        ))}
      </Sheet>
    )
  },
}

/** The line closes round hard corners and flat cards, and follows the layers that move or cut a mesh. Masks thin it. */
export const Shapes: StoryObj = {
  ...documented('OutlineLayer', shapesSnippet),
  render: function Story() {
    const { orthographic } = useControls({ orthographic: false }, { store: useStoryStore() })
    const outline = useTuned('OutlineLayer', { width: 0.008 })
    const line = <OutlineLayer {...outline} />
    return (
      <Sheet width={9} height={6.6} orthographic={orthographic}>
        <Turntable position={[-3, 1.8, 0]} label="hard corners">
          <mesh>
            <boxGeometry args={[1.3, 1.3, 1.3]} />
            <meshLambertMaterial color="#ea5f4d" />
            {line}
          </mesh>
        </Turntable>
        <Turntable position={[0, 1.8, 0]} label="flat shading">
          <mesh>
            <dodecahedronGeometry />
            <meshLambertMaterial color="#4fb0c0" flatShading />
            {line}
          </mesh>
        </Turntable>
        <Turntable position={[3, 1.8, 0]} label="a two-sided card">
          <mesh>
            <ringGeometry args={[0.45, 1, 6]} />
            <meshLambertMaterial color="#ffcf56" side={DoubleSide} />
            {line}
          </mesh>
        </Turntable>
        <Turntable position={[-3, -1.3, 0]} label="Sway">
          <mesh>
            <cylinderGeometry args={[0.25, 0.5, 1.8, 4, 12]} />
            <meshLambertMaterial color="#62b57c" flatShading />
            <SwayLayer amplitude={0.7} />
            {line}
          </mesh>
        </Turntable>
        <Turntable position={[0, -1.3, 0]} label="Dissolve">
          <mesh>
            <sphereGeometry args={[0.95, 48, 32]} />
            <meshLambertMaterial color="#9a78c8" side={DoubleSide} />
            <DissolveLayer
              progress={0.35}
              space="object"
              cells={5}
              edgeWidth={0.06}
              edgeColor={outline.color}
              glow={0}
            />
            {line}
          </mesh>
        </Turntable>
        <Turntable position={[3, -1.3, 0]} label="a mask">
          <mesh>
            <torusKnotGeometry args={[0.58, 0.2, 128, 20]} />
            <meshLambertMaterial color="#ff9db0" />
            <OutlineLayer {...outline} width={2 * (outline.width ?? 0)}>
              <FacingMask direction={[0.5, -1, 0]} angle={1.5} softness={3} />
            </OutlineLayer>
          </mesh>
        </Turntable>
      </Sheet>
    )
  },
}
