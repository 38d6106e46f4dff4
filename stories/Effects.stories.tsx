import { EffectComposer } from '@react-three/postprocessing'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useControls } from 'leva'
import { useRef, type ReactNode, type RefObject } from 'react'
import { ColorNoiseLayer, colorNoisePresets } from 'rennet'
import {
  DissolveEffect,
  dissolveEffectPresets,
  PointillismEffect,
  RennetEffect,
  rennetEffectPresets,
} from 'rennet/effects'
import { useTechniqueControls } from 'rennet/leva'
import type { Group } from 'three'
import { Islet, IsletStage } from './scenes/islet/Islet.js'
import { Postcard, Postcards } from './scenes/postcards/Postcards.js'
import { Markers } from './scenes/valley/Markers.js'
import { Valley, ValleyStage } from './scenes/valley/Valley.js'
import { ContoursEffect } from './snippets/effects/contours.js'
import contoursSnippet from './snippets/effects/contours.tsx?raw'
import excludeSnippet from './snippets/effects/exclude.tsx?raw'
import viewSnippet from './snippets/effects/view.tsx?raw'
import { documented, documentedAll } from './support/documented.js'
import { useStoryStore } from './support/index.js'
import { useTuned } from './support/useTuned.js'

/** What all effects share: they can leave objects alone, and can draw in a part of the canvas. */
const meta: Meta = { title: 'Effects' }
export default meta

const names = ['PointillismEffect', 'RennetEffect', 'DissolveEffect'] as const

const paint = { near: 0, depthMaskBase: 1, strokeSize: 4.5, elongation: 2.2, colorJitter: 0.16 }
const curdle = rennetEffectPresets.duotone
const iris = { ...dissolveEffectPresets.iris, color: '#232048', progress: 0.5 }

type Excluding = (props: { exclude: (RefObject<Group | null> | false)[] }) => ReactNode

const Paint: Excluding = (props) => <PointillismEffect {...useTuned('PointillismEffect', paint)} {...props} />
const Curdle: Excluding = (props) => <RennetEffect {...useTuned('RennetEffect', curdle)} {...props} />
const Iris: Excluding = (props) => <DissolveEffect {...useTuned('DissolveEffect', iris)} {...props} />

const effects = { Pointillism: Paint, Rennet: Curdle, Dissolve: Iris }

/** The fox and the labels stay as they were drawn. The poppies in front of its feet don't, and no dab takes its orange. */
export const Exclude: StoryObj = {
  ...documentedAll([...names], excludeSnippet),
  render: function Story() {
    const schema = {
      effect: { options: Object.keys(effects), order: -3 },
      hero: { label: 'exclude the fox', value: true, order: -2 },
      labels: { label: 'exclude labels', value: true, order: -1 },
    }
    const { effect, hero, labels } = useControls(schema, { store: useStoryStore() })
    const Effect = effects[effect as keyof typeof effects]
    const fox = useRef<Group>(null)
    const markers = useRef<Group>(null)
    return (
      <ValleyStage>
        <Valley fox={fox}>
          <ColorNoiseLayer {...colorNoisePresets.foliage} strength={0.55} />
        </Valley>
        <Markers ref={markers} />
        <EffectComposer multisampling={0}>
          <Effect exclude={[hero && fox, labels && markers]} />
        </EffectComposer>
      </ValleyStage>
    )
  },
}

/** One canvas and three of drei's Views, each with a composer of its own. */
export const InViews: StoryObj = {
  name: "In drei's View",
  // A View takes its canvas to be at the top of the window, and draws nothing further down a page.
  tags: ['!autodocs'],
  ...documentedAll([...names], viewSnippet),
  render: () => (
    <Postcards>
      {Object.entries(effects).map(([name, Effect], index) => (
        <Postcard key={name} name={name} bearing={[0.22, -0.32, 0.3][index]}>
          {(fox) => <Effect exclude={[fox]} />}
        </Postcard>
      ))}
    </Postcards>
  ),
}

/** `defineEffect` makes this from a few lines of GLSL, which read each pixel's place and slope in the world. */
export const YourOwn: StoryObj = {
  name: 'Your own',
  ...documented(ContoursEffect, contoursSnippet),
  render: function Story() {
    const props = useTechniqueControls(ContoursEffect, { store: useStoryStore() })
    return (
      <IsletStage>
        <Islet boat={useRef<Group>(null)} />
        <EffectComposer>
          <ContoursEffect {...props} />
        </EffectComposer>
      </IsletStage>
    )
  },
}
