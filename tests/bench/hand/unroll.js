/** Writes a loop out, since not every compiler does. */
export const unroll = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n')
