import { animated, SpringValue } from '@react-spring/three'
import { createInstances, InstancedAttribute } from '@react-three/drei'
import { act } from '@react-three/fiber'
import { createRef, StrictMode } from 'react'
import { AttributeMask, defineMask, DissolveLayer, DissolveMaterial, SphereMask, TextureMask, TintLayer } from 'rennet'
import { NoColorSpace, Texture } from 'three'
import { describe, expect, test } from 'vitest'
import { sampler, samplerTexture } from '../support/art.js'
import { errorsWhen } from '../support/boundary.jsx'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { expectDifferent, expectSame, pixelAt } from '../support/pictures.js'
import { testRoot } from '../support/root.jsx'
import { addRamp, maskRows } from '../support/rows.js'

failOnConsoleMessages()
const view = testRoot({ keepsPrograms: true })
const map = samplerTexture()

const ball = (masks, props) => (
  <mesh>
    <sphereGeometry args={[0.9]} ref={(geometry) => void (geometry && addRamp(geometry))} />
    <meshBasicMaterial map={map} />
    <TintLayer color="red" {...props}>
      {masks}
    </TintLayer>
  </mesh>
)

const wall = (children) => (
  <mesh>
    <planeGeometry args={[2, 2]} />
    {children}
  </mesh>
)
const alphaAt = (picture) => [16, 48].map((x) => pixelAt(picture, x, 32)[3])

describe.each(maskRows)('$name mask', ({ Mask, look, change }) => {
  test('follows its props and its ref without a new program, and leaves nothing behind', async () => {
    const whole = await view.show(ball())
    const ref = createRef()
    const first = await view.show(ball(<Mask ref={ref} {...look} />))
    expectDifferent(first, whole)
    const programs = view.programIds()
    const changed = await view.show(ball(<Mask ref={ref} {...look} {...change} />))
    expectDifferent(changed, first)
    expectSame(await view.show(ball(<Mask ref={ref} {...look} />)), first)
    Object.assign(ref.current, change)
    expectSame(view.frame(), changed)
    expect(view.programIds()).toEqual(programs)
    expectSame(await view.show(ball()), whole)
  })
})

test('masks come, go and change places, in StrictMode and in a shorthand material', async () => {
  const holes = (...sides) => (
    <StrictMode>
      {wall(
        <DissolveMaterial progress={1}>
          {sides.map((x) => (
            <SphereMask key={x} center={[x, 0, 0]} radius={0.3} invert />
          ))}
        </DissolveMaterial>,
      )}
    </StrictMode>
  )
  expect(alphaAt(await view.show(holes(-0.5)))).toEqual([1, 0])
  expect(alphaAt(await view.show(holes(-0.5, 0.5)))).toEqual([1, 1])
  expect(alphaAt(await view.show(holes(0.5, -0.5)))).toEqual([1, 1])
  expect(alphaAt(await view.show(holes(0.5)))).toEqual([0, 1])
})

test('a mask follows a spring, a pierced prop and a ref to an object', async () => {
  const [Animated, radius, player] = [animated(SphereMask), new SpringValue(0), createRef()]
  const pierced = (mask) => wall(<DissolveLayer progress={1}>{mask}</DissolveLayer>)
  expect(alphaAt(await view.show(pierced(<Animated center-x={0.5} radius={radius} />)))).toEqual([1, 1])
  await act(async () => {
    radius.set(0.3)
    for (let frame = 0; frame < 2; frame++) {
      view.frame()
      await new Promise(requestAnimationFrame)
    }
  })
  expect(alphaAt(view.frame())).toEqual([1, 0])

  const following = (
    <>
      {pierced(<SphereMask center={player} radius={0.3} />)}
      <group ref={player} position-x={-0.5} />
    </>
  )
  expect(alphaAt(await view.showAfresh(following))).toEqual([0, 1])
  player.current.position.x = 0.5
  expect(alphaAt(view.frame())).toEqual([1, 0])
})

test("an attribute mask reads drei's InstancedAttribute", async () => {
  const [Enemies, Enemy] = createInstances()
  await view.render(
    <Enemies limit={2}>
      <planeGeometry args={[1, 2]} />
      <meshBasicMaterial />
      <InstancedAttribute name="death" defaultValue={0} />
      <DissolveLayer progress={1}>
        <AttributeMask name="death" />
      </DissolveLayer>
      <Enemy position-x={-0.5} death={1} />
      <Enemy position-x={0.5} />
    </Enemies>,
  )
  view.frame()
  expect(alphaAt(view.frame())).toEqual([0, 1])
})

test("a mask's map isn't taken for a colour", async () => {
  const data = Object.assign(new Texture(sampler()), { needsUpdate: true })
  await view.show(ball(<TextureMask map={data} />))
  expect(data.colorSpace).toBe(NoColorSpace)
})

test('only waits for the meshes that mount beside it, and an inline one compiles nothing', async () => {
  const pair = () => (
    <group>
      <DissolveLayer progress={1} only={[/right/]} />
      {['left', 'right'].map((name, index) => (
        <mesh key={name} name={name} position-x={index - 0.5}>
          <planeGeometry args={[1, 2]} />
        </mesh>
      ))}
    </group>
  )
  expect(alphaAt(await view.show(pair()))).toEqual([1, 0])
  const programs = view.programIds()
  expect(alphaAt(await view.show(pair()))).toEqual([1, 0])
  expect(view.programIds()).toEqual(programs)
})

test('a mask that is misused says so by name', async () => {
  expect(await errorsWhen(view.render, wall(<SphereMask />))).toEqual([
    expect.stringMatching('SphereMask has nothing to aim'),
  ])
  await view.showAfresh(ball(<SphereMask raduis={1} />))
  expect(takeMessages()).toEqual([expect.stringMatching('SphereMask: there is no prop raduis')])
  expect(() => defineMask({ name: 'Bare' })).toThrow('BareMask: it has no body')
})
