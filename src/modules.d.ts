// Both are provided by plugins in build/.
declare module '*.glsl' {
  const source: string
  export default source
}

declare module 'virtual:doc-comments' {
  /** By the names in src/catalog.ts, and then by prop. */
  export const own: Record<string, Record<string, string>>
  export const shared: Record<string, string>
}
