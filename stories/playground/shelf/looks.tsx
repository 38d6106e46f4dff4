// The whole looks to start from. The art styles and the recipes are those of their own stories.
import { Children, Fragment, isValidElement, type ReactNode } from 'react'
import * as kit from 'rennet'
import { PointillismEffect, pointillismPresets } from 'rennet/effects'
import { styles } from '../../snippets/game/styles.js'
import { Petrify } from '../../snippets/recipes/petrify.js'
import { Snow } from '../../snippets/recipes/snow.js'
import { Team } from '../../snippets/recipes/team.js'
import { studio, type Look } from '../look/look.js'
import { createStep, offers, type Props, type Step, type StepName } from '../look/steps.js'
import type { OwnSource } from '../own/source.js'

/** The steps that some JSX stands for. Components other than the kit's are called, so they must have no hooks. */
function stepsIn(jsx: ReactNode): Step[] {
  return Children.toArray(jsx).flatMap((child) => {
    if (!isValidElement<Props>(child)) return []
    const { children, ...given } = child.props
    if (child.type === Fragment) return stepsIn(children as ReactNode)
    const { displayName } = child.type as { displayName?: StepName }
    if (!displayName) return stepsIn((child.type as (props: Props) => ReactNode)(child.props))
    const props = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined))
    return createStep(displayName, props, { masks: stepsIn(children as ReactNode) })
  })
}

export type ShelfLook = Pick<Look, 'material' | 'lights' | 'background' | 'layers' | 'effects'>

const sunny = (background: string, jsx: ReactNode): ShelfLook => ({
  material: 'own',
  lights: 'sun',
  background,
  layers: stepsIn(jsx),
  effects: [],
})

const indoors = (jsx: ReactNode): ShelfLook => ({ ...sunny('', jsx), ...studio })

const glowing = (look: ShelfLook): ShelfLook => ({
  ...look,
  effects: [createStep('Bloom', { ...offers.effects.Bloom, luminanceThreshold: 1 })],
})

const hologram: OwnSource = {
  name: 'Hologram',
  period: 4,
  parameters: { tint: ['color', '#1ab2ff'], lines: ['number', 24, 5, 100] },
  glsl: {
    coverage: `float $rim = pow(1.0 - clamp(dot(surface.worldNormal, surface.toEye), 0.0, 1.0), 3.5);
float line = abs(fract(surface.worldPosition.y * $lines - $time) * 2.0 - 1.0);
surface.coverage = smoothstep(0.1, 0.6, line + $rim);`,
    light: `float sweep = pow(fract(surface.worldPosition.y * 0.5 - $time * 0.25), 12.0);
float shade = dot(surface.albedo, vec3(0.2126, 0.7152, 0.0722));
surface.light = $tint * (0.1 + shade + 2.0 * $rim + 2.0 * sweep);`,
  },
}

/** Each has a picture of the same name beside this file, which `npm run pictures -- shelf` makes. */
export const shelf: Record<string, () => ShelfLook> = {
  cel: () => sunny('#8ec5ea', <styles.cel />),
  manga: () => sunny('#ffffff', <styles.manga />),
  print: () => sunny('#f3e3c0', <styles.print />),
  painterly: () => sunny('#e9cfb0', <styles.painterly />),
  night: () => sunny('#303c78', <styles.night />),
  etching: () =>
    sunny(
      '#f4ead2',
      <>
        <kit.HatchLayer {...kit.hatchPresets.etching} />
        <kit.OutlineLayer {...kit.outlinePresets.pen} />
      </>,
    ),
  comic: () =>
    sunny(
      '#ffd23f',
      <>
        <kit.HatchLayer {...kit.hatchPresets.comic} />
        <kit.OutlineLayer {...kit.outlinePresets.comic} />
      </>,
    ),
  dabs: () => ({
    ...sunny(
      '#f1e6d0',
      <>
        <kit.ColorNoiseLayer space="model" cells={9} hue={0.35} value={0.2} />
        <kit.ToonLayer {...kit.toonPresets.gouache} shadowColor="#8890f0" />
      </>,
    ),
    effects: stepsIn(
      <PointillismEffect {...pointillismPresets.seurat} strokeSize={4} sky={0} near={0} depthMaskBase={1} />,
    ),
  }),
  snow: () => sunny('#56708f', <Snow angle={1.1} />),
  petrify: () => glowing(indoors(<Petrify progress={0.5} />)),
  team: () => indoors(<Team color="#18b84a" />),
  flash: () => indoors(<kit.TintLayer {...kit.tintPresets.hurt} strength={0.7} />),
  window: () =>
    glowing(
      indoors(
        <kit.DissolveLayer progress={1} space="model" cells={30} edgeWidth={0.3} edgeColor="#1ab8ff" glow={4}>
          <kit.SphereMask center={[1, -0.75, 0.1]} radius={1.3} />
        </kit.DissolveLayer>,
      ),
    ),
  cinders: () => glowing(indoors(<kit.DissolveLayer {...kit.dissolvePresets.cinders} progress={0.36} />)),
  beetle: () => indoors(<kit.IridescentLayer {...kit.iridescentPresets.beetle} space="model" scaleSize={0.2} />),
  hologram: () =>
    glowing({ ...indoors(null), background: '#0b1220', layers: [createStep('OwnLayer', {}, { own: hologram })] }),
}
