// A hand-written shader is { values, uniforms } and GLSL for some of these places:
//   vertexHead, vertex   may move `point` and turn `facing`, in the mesh's own space
//   head, cut            may discard
//   sample               declares `texel`, in place of three's sample of the map
//   color                changes `albedo`, may bend `normal`, and may set `unlit`, the share that is emitted
// `uniforms` change from frame to frame. `values` are its props, as constants or, if `live`, as uniforms too.
import { MeshStandardMaterial } from 'three'
import CustomShaderMaterial from 'three-custom-shader-material/vanilla'

const typeOf = (value) =>
  value.isTexture ? 'sampler2D' : typeof value === 'number' ? 'float' : `vec${[...value].length}`
const literalOf = (value) => `${typeOf(value)}(${typeof value === 'number' ? value : [...value]})`

function fuse(shaders, live) {
  const all = (key) => Object.entries(Object.assign({}, ...shaders.map((shader) => shader[key])))
  const uniforms = [...all('uniforms'), ...(live ? all('values') : [])]
  return {
    code: (place) => shaders.map((shader) => shader[place] ?? '').join('\n'),
    uniforms: Object.fromEntries(uniforms.map(([name, value]) => [name, { value }])),
    declarations: [
      ...uniforms.map(([name, value]) => `uniform ${typeOf(value)} ${name};`),
      ...(live ? [] : all('values')).map(([name, value]) => `const ${typeOf(value)} ${name} = ${literalOf(value)};`),
    ].join('\n'),
  }
}

/** One standard material with these shaders patched into it. */
export function handPatched(shaders, parameters, live) {
  const { code, uniforms, declarations } = fuse(shaders, live)
  const material = new MeshStandardMaterial(parameters)
  const sample = code('sample').trim()
  material.customProgramCacheKey = () => material.uuid
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms)
    shader.vertexShader = shader.vertexShader
      .replace('void main() {', `${declarations}\n${code('vertexHead')}\n$&`)
      .replace(
        '#include <beginnormal_vertex>',
        `vec3 point = position, facing = normal;\n${code('vertex')}\nvec3 objectNormal = facing;`,
      )
      .replace('#include <begin_vertex>', 'vec3 transformed = point;')
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', `${declarations}\n${code('head')}\n$&\n${code('cut')}`)
      .replace('#include <map_fragment>', sample ? `${sample}\ndiffuseColor *= texel;` : '$&')
      .replace(
        '#include <emissivemap_fragment>',
        `vec3 albedo = diffuseColor.rgb;\nfloat unlit = 0.0;\n${code('color')}\ndiffuseColor.rgb = albedo;`,
      )
      .replace(
        '#include <opaque_fragment>',
        code('color').includes('unlit') ? 'outgoingLight = mix(outgoingLight, albedo, unlit);\n$&' : '$&',
      )
  }
  return material
}

/** The same shaders in three-custom-shader-material, with their props as uniforms. */
export function customShaderMaterial(shaders, parameters) {
  const { code, uniforms, declarations } = fuse(shaders, true)
  const [sample, color] = [code('sample').trim(), code('color')]
  return new CustomShaderMaterial({
    baseMaterial: MeshStandardMaterial,
    ...parameters,
    uniforms,
    vertexShader: `${declarations}\n${code('vertexHead')}
      void main() {
        vec3 point = position, facing = normal;
        ${code('vertex')}
        csm_Position = point;
        csm_Normal = facing;
      }`,
    // The inner block keeps these names apart from three's.
    fragmentShader: `${declarations}\n${code('head')}
      void main() {{
        ${code('cut')}
        ${sample}
        vec3 albedo = ${sample ? 'diffuse * texel.rgb' : 'csm_DiffuseColor.rgb'};
        ${color.includes('normal') ? 'vec3 normal = csm_FragNormal;' : ''}
        float unlit = 0.0;
        ${color}
        csm_DiffuseColor.rgb = albedo;
        ${color.includes('normal') ? 'csm_FragNormal = normal;' : ''}
        ${color.includes('unlit') ? 'csm_FragColor = vec4(albedo, 1.0); csm_UnlitFac = unlit;' : ''}
      }}`,
  })
}
