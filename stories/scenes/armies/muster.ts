import { isTest } from '../../support/index.js'

/** The middle of each army's front rank, as x and z, and its two colours. */
export const armies = [
  { at: [-1.7, 0], field: '#d92b3a', trim: '#ffcf40' },
  { at: [1.8, 0], field: '#2468dc', trim: '#f4f6ff' },
  { at: [-3.6, -5.2], field: '#7a3cc8', trim: '#ffb0d8' },
  { at: [0, -5.2], field: '#ffc02e', trim: '#30303c' },
  { at: [3.6, -5.2], field: '#ff7420', trim: '#16b8b0' },
  { at: [-5.7, -12], field: '#f4f0e6', trim: '#d92b3a' },
  { at: [-1.9, -12], field: '#12a5a8', trim: '#fff0c0' },
  { at: [1.9, -12], field: '#f0508c', trim: '#ffffff' },
  { at: [5.7, -12], field: '#2c2c3a', trim: '#70c8ff' },
]

const [FILES, RANKS] = isTest ? [2, 1] : [4, 4]

/** Every soldier, from the front to the back. */
export const soldiers = armies.flatMap(({ at: [x, z], field, trim }) =>
  Array.from({ length: FILES * RANKS }, (_, index) => {
    const [file, rank] = [index % FILES, Math.floor(index / FILES)]
    const across = file - (FILES - 1) / 2 + (rank % 2 ? 0.2 : -0.2)
    return { x: x + 0.7 * across, z: z - 0.72 * rank - 0.02 * file, field, trim }
  }),
)
