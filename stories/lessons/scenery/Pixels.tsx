import { useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react'
import { NearestFilter, SRGBColorSpace, WebGLRenderTarget } from 'three'
import { Offscreen } from '../../support/Offscreen.js'

const vertexShader = `
  varying vec2 vUv;
  void main() {
    vUv = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`

const fragmentShader = `
  uniform sampler2D frame;
  varying vec2 vUv;
  void main() {
    const vec3 EMPTY = vec3(0.012, 0.015, 0.024);
    vec2 cell = vUv * vec2(textureSize(frame, 0)), width = fwidth(cell);
    vec2 inside = smoothstep(0.3, 1.0, (0.5 - abs(fract(cell) - 0.5)) / width);
    float grid = (1.0 - inside.x * inside.y) * (1.0 - smoothstep(0.06, 0.2, width.y));
    vec4 pixel = texture2D(frame, vUv);
    gl_FragColor = linearToOutputTexel(vec4(mix(EMPTY, pixel.rgb, pixel.a) * (1.0 - 0.85 * grid), 1.0));
  }`

/** Has the GPU draw its children on a screen only `rows` pixels high, and shows that screen behind the scene. */
export function Pixels({ rows, children }: { rows: number; children: ReactNode }): ReactNode {
  const { size, invalidate } = useThree()
  const target = useMemo(
    () => new WebGLRenderTarget(1, 1, { magFilter: NearestFilter, colorSpace: SRGBColorSpace }),
    [],
  )
  const parameters = useMemo(
    () => ({ vertexShader, fragmentShader, uniforms: { frame: { value: target.texture } } }),
    [target],
  )

  useEffect(() => () => target.dispose(), [target])
  useLayoutEffect(() => {
    target.setSize(Math.max(Math.round((rows * size.width) / size.height), 1), rows)
    invalidate()
  }, [target, rows, size, invalidate])

  return (
    <>
      <Offscreen target={target}>{children}</Offscreen>
      <mesh frustumCulled={false} renderOrder={-2}>
        <planeGeometry args={[2, 2]} />
        <shaderMaterial args={[parameters]} depthWrite={false} />
      </mesh>
    </>
  )
}
