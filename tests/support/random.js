/** How many cases a random test tries. `npm run test:long` multiplies it. */
export const runs = (count) => count * (import.meta.env.VITE_RANDOM_RUNS ?? 1)
