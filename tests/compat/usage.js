const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

function activeIn(gl, program, kind) {
  const count = gl.getProgramParameter(program, kind === 'Uniform' ? gl.ACTIVE_UNIFORMS : gl.ACTIVE_ATTRIBUTES)
  return Array.from({ length: count }, (_, index) => gl[`getActive${kind}`](program, index))
}

function rowsOfVaryings(line) {
  return [...line.matchAll(/\bvarying\s+(?:\w+p\s+)?(\w+)\s+([^;]+);/g)]
    .flatMap(([, type, names]) =>
      names.split(',').map((name) => `+ ${type.match(/^mat(\d)/)?.[1] ?? 1} * (${name.match(/\[(.+)]/)?.[1] ?? 1})`),
    )
    .join(' ')
}

/** GL doesn't list varyings. So its own preprocessor adds up those that are declared, as the length of an array. */
function countVaryings(gl, source) {
  const terms = source
    .split('\n')
    .filter((line) => !/^\s*#(version|extension)/.test(line))
    .map((line) => (/^\s*#/.test(line) ? line : rowsOfVaryings(line)))
  const program = gl.createProgram()
  for (const [type, code] of [
    [gl.VERTEX_SHADER, `uniform vec4 rows[1\n${terms.join('\n')}\n]; void main() { gl_Position = rows[gl_VertexID]; }`],
    [gl.FRAGMENT_SHADER, 'void main() {}'],
  ]) {
    const shader = gl.createShader(type)
    gl.shaderSource(shader, `#version 300 es\n${code}`)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
    gl.deleteShader(shader)
  }
  gl.linkProgram(program)
  const { size } = gl.getActiveUniform(program, 0)
  gl.deleteProgram(program)
  return size - 1
}

/** What a linked program uses, in the units of WebGL's limits. It is an upper bound: nothing is taken to be packed. */
export function usageOf(gl, program) {
  const [vertex, fragment] = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type) =>
    gl.getShaderSource(
      gl.getAttachedShaders(program).find((one) => gl.getShaderParameter(one, gl.SHADER_TYPE) === type),
    ),
  )
  const matrices = { [gl.FLOAT_MAT2]: 2, [gl.FLOAT_MAT3]: 3, [gl.FLOAT_MAT4]: 4 }
  const rows = (items) => sum(items.map(({ type, size }) => size * (matrices[type] ?? 1)))
  const samplerTypes = Object.keys(WebGL2RenderingContext)
    .filter((name) => /SAMPLER_(2D|3D|CUBE)/.test(name))
    .map((name) => gl[name])
  const uniforms = activeIn(gl, program, 'Uniform')
  const valuesIn = (source) =>
    uniforms.filter(({ name, type }) => !samplerTypes.includes(type) && source.includes(name.match(/^\w+/)[0]))

  return {
    varyings: countVaryings(gl, vertex),
    vertexUniforms: rows(valuesIn(vertex)),
    fragmentUniforms: rows(valuesIn(fragment)),
    textures: rows(uniforms.filter(({ type }) => samplerTypes.includes(type))),
    attributes: rows(activeIn(gl, program, 'Attrib')),
  }
}
