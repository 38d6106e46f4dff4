/** A number without the noise that arithmetic leaves in its last digits. It is what is shown and copied. */
export const short = (value: number): number => (Math.abs(value) >= 1e5 ? Math.round(value) : +value.toPrecision(6))

/** The fewest decimals that show all of a number. leva's default of two would round it, and store the result. */
export function decimalsOf(value: number): number {
  let decimals = 0
  while (decimals < 20 && +short(value).toFixed(decimals) !== short(value)) decimals++
  return decimals
}
