import { applyLayers, defineLayer, defineMaterial, param, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { float, If, vec3 } from 'three/tsl'
import { describe, expect, test } from 'vitest'
import { swatches } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { draw, litScene, onNodes, perspectiveCamera, programIdsOf, quad, sharedRenderer } from '../support/gl.js'
import { stripes } from '../support/own-layers.js'
import { expectAlike, expectDifferent, expectSame, pixelAt } from '../support/pictures.js'

failOnConsoleMessages()

const LANGUAGES = onNodes ? ['glsl', 'tsl'] : ['glsl']

/** Makes a layer of one stage, which is given in both languages. Its body is in one of them. */
const layerIn = (language) => (stage, glsl, tsl, more) =>
  new (defineLayer({ name: 'Probe', [language]: { [stage]: { glsl, tsl }[language] }, ...more }))()
const basic = (options) => new THREE.MeshBasicMaterial(options)
const standard = (options) => new THREE.MeshStandardMaterial(options)
const ball = (material) => new THREE.Mesh(new THREE.SphereGeometry(0.9, 24, 16), material)
const over = (mesh, ...layers) => (applyLayers(mesh, layers), litScene(mesh))
const middle = (scene, options) => pixelAt(draw(scene, options), 32, 32).slice(0, 3)
const expectNear = (actual, expected) => expect(actual).toEqual(expected.map((value) => expect.closeTo(value, 1.6)))

describe.each(LANGUAGES)('the inputs, in %s', (language) => {
  const layerOf = layerIn(language)
  /** A quad that is 4 high in its own units, turned by 30°, halved, and moved. The ray through the pixel meets it here. */
  const [X, Y] = [40, 24]
  const [x, y] = [X, Y].map((pixel) => (pixel + 0.5) / 32 - 1)
  const turn = Math.PI / 6
  const along = (x - 0.1) / Math.cos(turn)
  const own = [2 * along, 2 * y, 0]
  const inputs = {
    uv: [own[0] / 4 + 0.5, own[1] / 4 + 0.5, 0],
    position: own,
    modelPosition: own.map((value) => value / 4),
    worldPosition: [x, y, -along * Math.sin(turn)],
    worldNormal: [Math.sin(turn), 0, Math.cos(turn)],
    toEye: [0, 0, 1],
    screen: [(X + 0.5) / 64, (Y + 0.5) / 64, 0],
  }
  const flat = (name) => name === 'uv' || name === 'screen'
  const glslOf = (name) => (flat(name) ? `vec3(surface.${name}, 0.0)` : `surface.${name}`)
  const nodeOf = (surface, name) => (flat(name) ? vec3(surface[name], 0) : surface[name])
  function placed(material) {
    const mesh = new THREE.Mesh(new THREE.PlaneGeometry(4, 4), material).translateX(0.1).rotateY(turn)
    mesh.scale.setScalar(0.5)
    return mesh
  }

  test.each(Object.keys(inputs))('a fragment stage reads %s, lit or not', (name) => {
    const layer = layerOf('light', `surface.light = ${glslOf(name)} + 2.0;`, (surface) => {
      surface.light = nodeOf(surface, name).add(2)
    })
    for (const material of [basic(), standard()]) {
      const read = pixelAt(draw(over(placed(material), layer)), X, Y).slice(0, 3)
      expectNear(
        read.map((value) => value - 2),
        inputs[name],
      )
    }
  })

  test.each(Object.keys(inputs))('the coverage stage reads %s', (name) => {
    const parameters = { wanted: param.vector(...inputs[name]) }
    const layer = layerOf(
      'coverage',
      `surface.coverage = step(0.02, distance(${glslOf(name)}, $wanted));`,
      (surface, { wanted }) => (surface.coverage = nodeOf(surface, name).distance(wanted).step(0.02)),
      { parameters },
    )
    const scene = over(placed(standard()), layer)
    expect(pixelAt(draw(scene), X, Y)[3]).toBe(0)
    layer.wanted = [9, 9, 9]
    expect(pixelAt(draw(scene), X, Y)[3]).toBe(1)
  })

  test.each(Object.keys(inputs).slice(0, -1))('the vertex stage reads %s', (name) => {
    const layer = layerOf('vertex', `surface.position += 0.3 * ${glslOf(name)}.zxy;`, (surface) => {
      surface.position.addAssign(nodeOf(surface, name).zxy.mul(0.3))
    })
    const byHand = placed(basic())
    byHand.updateMatrixWorld()
    const { position, uv } = byHand.geometry.attributes
    for (let index = 0; index < position.count; index++) {
      const at = new THREE.Vector3().fromBufferAttribute(position, index)
      const [a, b, c] = {
        ...inputs,
        uv: [uv.getX(index), uv.getY(index), 0],
        position: at,
        modelPosition: at.clone().divideScalar(4),
        worldPosition: at.clone().applyMatrix4(byHand.matrixWorld),
      }[name]
      position.setXYZ(index, ...at.addScaledVector(new THREE.Vector3(c, a, b), 0.3))
    }
    expectAlike(draw(over(placed(basic()), layer)), draw(litScene(byHand)))
  })

  test('toEye points at a perspective camera', () => {
    const layer = layerOf('color', 'surface.albedo = surface.toEye + 1.0;', (s) => (s.albedo = s.toEye.add(1)))
    const camera = perspectiveCamera()
    const ray = new THREE.Raycaster()
    camera.updateMatrixWorld()
    ray.setFromCamera(new THREE.Vector2(x, y), camera)
    expectNear(
      pixelAt(draw(over(quad(basic()), layer), { camera }), X, Y).slice(0, 3),
      ray.ray.direction.negate().addScalar(1).toArray(),
    )
  })
})

describe.each(LANGUAGES)('the outputs, in %s', (language) => {
  const layerOf = layerIn(language)

  test("albedo, emission, roughness and metalness give the picture of a material's own, and strength mixes them", () => {
    const layer = layerOf(
      'color',
      `surface.albedo = vec3(1.0, 0.5, 0.0); surface.emission = vec3(0.0, 0.0, 0.4);
      surface.roughness = 0.3; surface.metalness = 0.8;`,
      (surface) =>
        Object.assign(surface, { albedo: vec3(1, 0.5, 0), emission: vec3(0, 0, 0.4), roughness: 0.3, metalness: 0.8 }),
    )
    const color = (...rgb) => new THREE.Color(...rgb)
    const scene = over(ball(standard({ emissive: color(0.2, 0, 0) })), layer)
    const stock = (options) => draw(litScene(ball(standard(options))))
    expectAlike(
      draw(scene),
      stock({ color: color(1, 0.5, 0), emissive: color(0, 0, 0.4), roughness: 0.3, metalness: 0.8 }),
    )
    layer.strength = 0.5
    expectAlike(
      draw(scene),
      stock({ color: color(1, 0.75, 0.5), emissive: color(0.1, 0, 0.2), roughness: 0.65, metalness: 0.4 }),
    )
  })

  test("the vertex stage's normal is lit, on instances too", () => {
    const layer = layerOf('vertex', 'surface.normal = vec3(0.6, 0.0, 0.8);', (s) => (s.normal = vec3(0.6, 0, 0.8)))
    function instance(geometry) {
      const mesh = new THREE.InstancedMesh(geometry, standard(), 1)
      mesh.setMatrixAt(0, new THREE.Matrix4().makeRotationZ(1).scale(new THREE.Vector3(2, 1, 1)))
      return mesh
    }
    const tipped = new THREE.PlaneGeometry()
    for (let index = 0; index < 4; index++) tipped.attributes.normal.setXYZ(index, 0.6, 0, 0.8)
    const layered = draw(over(instance(new THREE.PlaneGeometry()), layer))
    expectAlike(layered, draw(litScene(instance(tipped))))
    expectDifferent(layered, draw(litScene(instance(new THREE.PlaneGeometry()))))
  })

  test("an instance's position is in its own space", () => {
    const layer = layerOf('vertex', 'surface.position.x *= 0.5;', (surface) => surface.position.x.mulAssign(0.5))
    function instance(width) {
      const mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(width, 1), basic(), 1)
      mesh.setMatrixAt(0, new THREE.Matrix4().makeRotationZ(1).setPosition(0.4, 0, 0))
      return mesh
    }
    expectAlike(draw(over(instance(1), layer)), draw(litScene(instance(0.5))))
  })

  test.each(['Lambert', 'Phong', 'Standard', 'Toon'])('the light of a %s material is the sum of its parts', (kind) => {
    const parts = ['directDiffuse', 'indirectDiffuse', 'directSpecular', 'indirectSpecular', 'emission']
    const sumOf = (names) =>
      layerOf('light', `surface.light = ${names.map((name) => `surface.${name}`).join(' + ')};`, (surface) => {
        surface.light = names.map((name) => surface[name]).reduce((sum, part) => sum.add(part))
      })
    const mesh = () => ball(new THREE[`Mesh${kind}Material`]({ color: 'teal', emissive: '#400' }))
    expectAlike(draw(over(mesh(), sumOf(parts))), draw(litScene(mesh())))
    const inSun = litScene(mesh())
    inSun.children[1].visible = false
    if (kind === 'Lambert') expectAlike(draw(over(mesh(), sumOf(['directDiffuse', 'emission']))), draw(inSun))
  })

  test('light comes before fog', () => {
    const layer = layerOf('light', 'surface.light = vec3(0.0, 1.0, 0.0);', (s) => (s.light = vec3(0, 1, 0)))
    expectNear(middle(Object.assign(over(quad(basic()), layer), { fog: new THREE.Fog('red', 0, 10) })), [0.5, 0.5, 0])
  })

  test('a write inside a branch counts', () => {
    const layer = layerOf('color', 'if (surface.uv.x > 0.5) surface.albedo = vec3(1.0, 0.0, 0.0);', (surface) => {
      If(surface.uv.x.greaterThan(0.5), () => void (surface.albedo = vec3(1, 0, 0)))
    })
    const picture = draw(over(quad(basic()), layer))
    expect([pixelAt(picture, 10, 32), pixelAt(picture, 50, 32)]).toEqual([
      [1, 1, 1, 1],
      [1, 0, 0, 1],
    ])
  })

  test('a blend leaves the albedo alone if the stage does', () => {
    const layer = layerOf('color', 'surface.emission.b += 0.25;', (surface) => surface.emission.b.addAssign(0.25))
    layer.blend = 'multiply'
    expectNear(middle(over(quad(basic({ color: new THREE.Color(0.5, 0.5, 0.5) })), layer)), [0.5, 0.5, 0.75])
  })

  test("a number that isn't finite changes nothing", () => {
    const layer = layerOf(
      'color',
      'surface.albedo = vec3(0.5 / $zero);',
      (s, { zero }) => (s.albedo = vec3(float(0.5).div(zero))),
      {
        parameters: { zero: param.number(0) },
      },
    )
    expectNear(middle(over(quad(basic({ color: 'blue' })), layer)), [0, 0, 1])
  })
})

describe.each(LANGUAGES)('the props, in %s', (language) => {
  const { glsl, tsl, ...rest } = {
    name: 'Probe',
    parameters: { mask: param.texture(), tone: param.mode('dark', 'light'), green: param.flag(false) },
    period: 2,
    glsl: {
      color:
        'surface.albedo = texture2D($mask, surface.uv).rgb * vec3($tone == 1 ? 1.0 : 0.25, $green ? 1.0 : 0.0, $time);',
    },
    tsl: {
      color(surface, { mask, tone, green, time }) {
        surface.albedo = mask.sample(surface.uv).rgb.mul(vec3(tone === 'light' ? 1 : 0.25, +green, time))
      },
    },
  }
  const Probe = defineLayer({ ...rest, [language]: { glsl, tsl }[language] })

  test('reach the shader: a texture that is white until it is set, a mode, a flag, and time within its period', () => {
    const layer = new Probe({ time: 1_000_000.5 })
    const scene = over(quad(basic()), layer)
    expectNear(middle(scene), [0.25, 0, 0.5])
    layer.setValues({ mask: swatches([[0.5, 0.5, 0.5]]), tone: 'light', green: true, time: -0.5 })
    expectNear(middle(scene), [0.5, 0.5, 0.75])
  })

  test('a shorthand material takes them beside its own', () => {
    const Stripes = defineLayer(stripes)
    const material = new (defineMaterial(Stripes))({ count: 3, roughness: 0.3 })
    expect([material.isMeshStandardMaterial, material.count, material.clone().count]).toEqual([true, 3, 3])
    expectSame(
      draw(litScene(ball(material))),
      draw(over(ball(standard({ roughness: 0.3 })), new Stripes({ count: 3 }))),
    )
  })
})

describe('programs', () => {
  const flat = (...rgb) => layerIn('glsl')('color', `surface.albedo = vec3(${rgb});`)

  test('a tsl body wins on WebGPURenderer', () => {
    const bodies = {
      glsl: { color: 'surface.albedo = vec3(1, 0, 0);' },
      tsl: { color: (s) => (s.albedo = vec3(0, 1, 0)) },
    }
    const layer = new (defineLayer({ name: 'Probe', ...bodies }))()
    expectNear(middle(over(quad(basic()), layer)), [+!onNodes, +onNodes, 0])
  })

  test('two layers of one name draw their own code, and equal code shares a program', () => {
    expectNear(middle(over(quad(basic()), flat(1, 0, 1))), [1, 0, 1])
    expectNear(middle(over(quad(basic()), flat(0, 1, 1))), [0, 1, 1])
    const before = programIdsOf(sharedRenderer())
    expectNear(middle(over(quad(basic()), flat(1, 0, 1))), [1, 0, 1])
    expect(programIdsOf(sharedRenderer())).toEqual(before)
  })

  test("a layer's names collide neither with three's nor with another's", () => {
    const Dimmer = defineLayer({
      name: 'Dimmer',
      parameters: { by: param.number(0.5) },
      glsl: {
        vertexHead: 'varying float $one;',
        vertex: 'vec3 transformed = vec3(9.0); $one = 1.0; // $nothing',
        fragmentHead: 'varying float $one;\nvoid $dim(inout vec3 color) { color *= $by * $one; }',
        color: 'float $a = max(0.0, 1.0), $mask = 2.0, normal = 1.0, diffuseColor = 0.0;\n$dim(surface.albedo);',
        light: 'surface.light.b *= $mask * $a;',
      },
    })
    expectNear(middle(over(quad(basic()), new Dimmer(), new Dimmer({ by: 0.4 }))), [0.2, 0.2, 0.8])
  })

  test.skipIf(onNodes)("what a layer doesn't read isn't in its program", () => {
    const gl = sharedRenderer().getContext()
    draw(over(quad(basic({ dithering: true })), flat(0.3, 0.2, 0.1)))
    const { program } = sharedRenderer().info.programs.at(-1)
    const active = (kind, get) =>
      Array.from({ length: gl.getProgramParameter(program, kind) }, (_, index) => gl[get](program, index).name)
    expect(active(gl.ACTIVE_UNIFORMS, 'getActiveUniform').filter((name) => name.startsWith('rn'))).toEqual([
      'rn0_strength',
    ])
    expect(active(gl.ACTIVE_ATTRIBUTES, 'getActiveAttrib')).toEqual(['position'])
  })
})

describe('a mistake', () => {
  const bodies = { glsl: { color: 'surface.albedo *= 0.5;' } }
  const define = (more) => defineLayer({ name: 'Wrong', ...bodies, ...more })

  test.each([
    [{ parameters: { strength: param.number(1) } }, /WrongLayer: parameter strength .*shared prop/],
    [{ parameters: { time: param.number(1) } }, /WrongLayer: parameter time .*shared prop/],
    [{ parameters: { clone: param.number(1) } }, /WrongLayer: .*called clone/],
    [{ parameters: { 'a; b': param.number(1) } }, /WrongLayer: .*called a; b/],
    [{ parameters: { count: 8 } }, /WrongLayer: parameter count is 8.*param/],
    [{ parameters: { ink: param.color('crimsn') } }, /WrongLayer: the default of ink can't be 'crimsn'/],
    [{ period: 0 }, /WrongLayer: period/],
    [{ glsl: undefined }, /WrongLayer: it has no body/],
    [{ glsl: { colour: '' } }, /WrongLayer: glsl has no stage colour/],
    [{ name: undefined }, /defineLayer: .*name/],
  ])('in a definition throws at once, by name (%#)', (more, message) => {
    expect(() => define(more)).toThrow(message)
  })

  test.each([
    [{ color: 'surface.albedo = $inc;' }, /WrongLayer: glsl.color has \$inc.*ink/],
    [{ color: 'float a = 1.0; surface.albedo = mix(vec3(a), $inc, a);' }, /has \$inc/],
    [{ fragmentHead: 'vec3 f() { return $inc; }', color: 'surface.albedo = f();' }, /glsl.fragmentHead has \$inc/],
    [{ color: 'surface.albedo *= $time;' }, /has \$time/],
    [{ color: 'surface.albdo = $ink;' }, /glsl.color has surface.albdo.*albedo/],
    [{ light: 'surface.albedo = $ink;' }, /glsl.light can't write surface.albedo/],
    [{ vertex: 'float $lift = 1.0;', color: 'surface.albedo *= $lift;' }, /\$lift of the vertex stage.*varying/],
  ])('in GLSL throws at once, by name (%#)', (glsl, message) => {
    expect(() => define({ parameters: { ink: param.color('red') }, glsl })).toThrow(message)
  })

  test.runIf(onNodes).each([
    [(surface, { inc }) => (surface.albedo = inc), /WrongLayer: its tsl reads inc/],
    [(surface) => (surface.albdo = vec3(1)), /WrongLayer: tsl.color can't write surface.albdo/],
  ])('in TSL is logged by name (%#)', (color, message) => {
    draw(over(quad(basic()), new (define({ tsl: { color } }))()))
    expect(takeMessages()).toEqual([expect.stringMatching(message)])
  })

  test.skipIf(onNodes)('of having only a tsl body throws, and changes nothing', () => {
    const material = basic()
    const Wrong = define({ glsl: undefined, tsl: { color: (s) => s.albedo.mulAssign(0.5) } })
    expect(() => setLayers(material, [new Wrong()])).toThrow('WrongLayer has no glsl body')
    expectNear(middle(litScene(quad(material))), [1, 1, 1])
  })

  test("of giving a shorthand a material's own prop throws", () => {
    expect(() => defineMaterial(define({ parameters: { color: param.color('red') } }))).toThrow(
      /WrongMaterial: parameter color/,
    )
  })

  test.runIf(onNodes)('of a uniform that nothing supplies is logged at its line', () => {
    const Wrong = define({ glsl: { fragmentHead: '\nuniform float glare;', color: 'surface.albedo *= glare;' } })
    const scene = over(quad(basic()), new Wrong())
    draw(scene)
    expectNear(middle(scene), [1, 1, 1])
    expect(takeMessages()).toEqual([
      expect.stringMatching(/WrongLayer: glsl.fragmentHead, line 2: uniform float glare;\n.*parameter/),
    ])
  })

  test.each([
    [
      'color',
      '\n  /* two\n lines */\n  surface.albedo *= 0.5;\n  surface.albedo = nothing;',
      5,
      'surface.albedo = nothing;',
    ],
    ['vertex', 'surface.position.x += $by;\nsurface.position += vec2($by);', 2, 'surface.position += vec2($by);'],
    ['coverage', 'surface.coverage = $by', 1, 'surface.coverage = $by'],
    ['fragmentHead', 'float $f() {\n  return vec2(1.0);\n}', 2, 'return vec2(1.0);'],
  ])("that the compiler finds in %s is logged once, at the user's line", (stage, code, line, text) => {
    const Wrong = define({ parameters: { by: param.number(1) }, glsl: { ...bodies.glsl, [stage]: code } })
    const group = new THREE.Group().add(
      quad(basic()),
      Object.assign(quad(standard()).translateZ(-1), { castShadow: true }),
    )
    const scene = over(group, new (defineLayer(stripes))(), new Wrong())
    scene.children[0].castShadow = true
    draw(scene)
    expectNear(middle(scene), [1, 1, 1])
    expect(takeMessages()).toEqual([expect.stringContaining(`WrongLayer: glsl.${stage}, line ${line}: ${text}\n`)])
  })
})
