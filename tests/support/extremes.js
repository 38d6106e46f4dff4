import fc from 'fast-check'
import { runs } from './random.js'

const number = fc.oneof(
  fc.constantFrom(0, 1, -1, 1e-30, -1e-30, 1e30, -1e30, 1e300),
  fc.integer({ min: -300, max: 300 }).map((hundredths) => hundredths / 100),
)
const triple = fc.oneof(fc.constant([0, 0, 0]), fc.tuple(number, number, number))
const kinds = { number, color: triple, vector: triple, palette: fc.array(triple, { minLength: 2, maxLength: 16 }) }

/** Seeded sets of ordinary and absurd values for every prop that is a uniform. */
export function extremeValues(parameters, count) {
  const entries = Object.entries(parameters).filter(([, { kind }]) => kinds[kind])
  const record = Object.fromEntries(
    entries.map(([name, { kind }]) => [name, fc.option(kinds[kind], { nil: undefined, freq: 2 })]),
  )
  return fc.sample(fc.record(record), { seed: 7, numRuns: runs(count) })
}

/** The defaults, then each other option of each mode and flag, but for the two that have suites of their own. */
export const programVariants = (parameters) => [
  {},
  ...Object.entries(parameters)
    .filter(([name]) => name !== 'blend' && name !== 'bake')
    .flatMap(([name, { kind, options, default: value }]) =>
      kind === 'flag' ? [{ [name]: !value }] : (options ?? []).slice(1).map((option) => ({ [name]: option })),
    ),
]

/** Props that restore every default. */
export const unsetOf = (parameters) => Object.fromEntries(Object.keys(parameters).map((key) => [key, undefined]))

/** Each preset, and extreme values: many at the defaults, and a few in each other mode. */
export function harshProps({ parameters, presets }, { inEachMode = true } = {}) {
  const inModes = (inEachMode ? programVariants(parameters) : [{}]).flatMap((variant, index) =>
    [{}, ...extremeValues(parameters, index ? 4 : 20)].map((values) => ({ ...values, ...variant })),
  )
  return [...Object.values(presets), ...inModes].map((props) => ({ ...unsetOf(parameters), ...props }))
}
