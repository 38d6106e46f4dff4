// Both are provided by plugins in vite.config.ts.
declare module '*.glsl' {
  const source: string
  export default source
}

declare module '*?meanings' {
  const meanings: Record<string, string>
  export default meanings
}
