import { Color, MathUtils } from 'three'

/** For each hour: the sun or the moon, the light of the sky, the clouds, and the fog from overhead to the horizon. */
const HOURS: [hour: number, colors: string[]][] = [
  [4, ['#4868b8', '#28346c', '#2c3c78', '#060a26', '#101c50', '#22397c', '#3c5c9c']],
  [6.5, ['#ffc8a0', '#9890c8', '#ffd8d0', '#4a68c0', '#a890d8', '#ffb0b0', '#ffe4b8']],
  [10, ['#fff6e0', '#a0b8e0', '#ffffff', '#1c74e0', '#48a8f4', '#98dcfc', '#e8faff']],
  [15, ['#fff0d0', '#a0b8e0', '#ffffff', '#1c74e0', '#48a8f4', '#98dcfc', '#f4f8e8']],
  [18, ['#ffb070', '#9480b8', '#ffb89c', '#38389c', '#a8509c', '#ff7c5c', '#ffd878']],
  [20.5, ['#4868b8', '#28346c', '#2c3c78', '#060a26', '#101c50', '#22397c', '#3c5c9c']],
]

export interface Daylight {
  sun: Color
  sky: Color
  clouds: Color
  fog: Color[]
  /** From 0 by day to 1 by night. */
  night: number
}

export function daylightAt(hour: number): Daylight {
  const next = MathUtils.clamp(HOURS.findLastIndex(([start]) => start <= hour) + 1, 1, HOURS.length - 1)
  const [[start, from], [end, to]] = [HOURS[next - 1], HOURS[next]]
  const share = MathUtils.smoothstep(hour, start, end)
  const [sun, sky, clouds, ...fog] = from.map((color, index) => new Color(color).lerp(new Color(to[index]), share))
  return { sun, sky, clouds, fog, night: MathUtils.smoothstep(Math.abs(hour - 12.2), 6, 8) }
}
