import type { ComponentType, ReactNode } from 'react'

export type Slider = [initial: number, min: number, max: number, decimals?: number]

export interface Step<Name extends string> {
  title: string
  /** A sentence or two. Backticks mark code. */
  text: string
  formula: string
  /** The sliders on show. */
  controls: Name[]
  picture: (values: Record<Name, number>) => ReactNode
}

export interface Lesson<Name extends string = string> {
  title: string
  credit: string
  /** The canvas, and whatever scenery all steps share. */
  Scene: ComponentType<{ children: ReactNode }>
  /** A slider keeps its value from step to step. */
  sliders: Record<Name, Slider>
  steps: Step<NoInfer<Name>>[]
}

/** Checks a lesson's steps against the names of its sliders. */
export const defineLesson = <Name extends string>(lesson: Lesson<Name>): Lesson => lesson as Lesson
