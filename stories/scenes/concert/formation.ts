/** Half rings around the lead, each a step higher than the last. */
export const tiers = [
  { radius: 2.9, height: 0.2, dancers: 6 },
  { radius: 4.6, height: 1.2, dancers: 8 },
  { radius: 6.3, height: 2.4, dancers: 10 },
]

export interface Place {
  position: [number, number, number]
  scale: number
  /** How far behind the lead this dancer is in the routine, in poses. */
  lag: number
  /** The chorus turns a little towards the middle. */
  turn: number
}

const lead: Place = { position: [0, 0, 2.2], scale: 1.62, lag: 0, turn: 0 }

/** The two wings mirror each other, and each move ripples outwards along them. */
export const places: Place[] = [
  lead,
  ...tiers.flatMap(({ radius, height, dancers }, tier) =>
    Array.from({ length: dancers }, (_, index): Place => {
      const across = (2 * index) / (dancers - 1) - 1
      const angle = across * (0.98 - 0.22 * tier) + Math.sign(across) * (0.3 - 0.02 * tier)
      const pose = 0.3 * tier + 2.6 * Math.abs(across)
      return {
        position: [radius * Math.sin(angle), height, -radius * Math.cos(angle)],
        scale: 0.95,
        lag: across < 0 ? pose - 2 : -pose - 2,
        turn: -0.3 * angle,
      }
    }),
  ),
]
