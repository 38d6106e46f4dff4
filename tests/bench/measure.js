import { differingShare, percent } from '../compat/difference.js'

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/** In milliseconds. */
export function timeOf(task) {
  const start = performance.now()
  task()
  return performance.now() - start
}

/**
 * Runs the contenders in turn, round after round, in an order that reverses each time. Each returns how long it took.
 * `ratio` is the median of the ratios within a round, which a drift in the machine's speed leaves alone.
 */
export async function race(contenders, rounds = 40) {
  const WARM_UP = 2
  const names = Object.keys(contenders)
  const times = Object.fromEntries(names.map((name) => [name, []]))
  for (let round = -WARM_UP; round < rounds; round++) {
    for (const name of names.reverse()) {
      const time = await contenders[name]()
      if (round >= 0) times[name].push(time)
    }
  }
  return {
    ratio: (a, b) => ({ value: median(times[a].map((time, round) => time / times[b][round])), unit: '×' }),
    time: (name) => ({ value: median(times[name]), unit: ' ms' }),
  }
}

/** Throws unless a baseline draws what the kit does, and that is plainly not the picture without it. */
export function checkSamePicture(name, baseline, kit, plain) {
  const [apart, shown] = [differingShare(baseline, kit, 3), differingShare(plain, kit, 3)]
  if (apart > 0.002) throw new Error(`${name} differs from the kit in ${percent(apart)} of its pixels.`)
  if (shown < 0.03) throw new Error(`The kit changes only ${percent(shown)} of the pixels that ${name} is held to.`)
}
