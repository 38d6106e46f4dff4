/** A number without the noise that arithmetic leaves in its last digits. It is what is shown and copied. */
export const short = (value: number): number => (Math.abs(value) >= 1e5 ? Math.round(value) : +value.toPrecision(6))

/** The fewest decimals that show a number whole. leva's own two would round it, and then read that back. */
export function decimalsOf(value: number): number {
  let decimals = 0
  while (decimals < 20 && +short(value).toFixed(decimals) !== short(value)) decimals++
  return decimals
}
