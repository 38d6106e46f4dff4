import { useThree } from '@react-three/fiber'
import { useLayoutEffect, useMemo, type ReactNode } from 'react'
import { ShaderMaterial, type Color, type Texture } from 'three'

type Value = number | Color | Texture

interface ProbeProps {
  /** Files from shaders/. */
  sources: string[]
  uniforms: Record<string, Value>
  /** GLSL that calls their functions, and sets the linear `color` from `uv`. */
  children: string
}

const typeOf = (value: Value): string =>
  typeof value === 'number' ? 'float' : 'isColor' in value ? 'vec3' : 'sampler2D'

const vertexShader = `
  varying vec2 vUv;
  void main() {
    vUv = uv;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`

/** An unlit material that shows a value from inside one of the kit's shaders, where no prop would. */
export function Probe({ sources, uniforms, children }: ProbeProps): ReactNode {
  const invalidate = useThree((state) => state.invalidate)
  const declarations = Object.entries(uniforms).map(([name, value]) => `uniform ${typeOf(value)} ${name};`)
  const fragmentShader = `${[...sources, ...declarations].join('\n')}
    varying vec2 vUv;
    void main() {
      vec2 uv = vUv;
      vec3 color;
      ${children}
      gl_FragColor = linearToOutputTexel(vec4(color, 1.0));
    }`
  const material = useMemo(() => new ShaderMaterial({ vertexShader, fragmentShader }), [fragmentShader])

  useLayoutEffect(() => () => material.dispose(), [material])
  useLayoutEffect(() => {
    for (const [name, value] of Object.entries(uniforms)) (material.uniforms[name] ??= { value }).value = value
    invalidate()
  })

  return <primitive object={material} attach="material" />
}
