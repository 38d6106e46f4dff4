// What the author of a layer, a mask or an effect writes.
import type { Color, Material, Mesh } from 'three'
import type { Draw, MeshDraw } from './draw.js'
import type { Inputs, Parameters, Values } from './parameters.js'
import type { TslMask, TslStages } from './tsl-stages.js'

/** For each name, a GLSL type and the function that works out its value. One may take the place of a prop's own. */
export type Uniforms<P extends Parameters, Context> = Record<
  string,
  readonly [glslType: string, read: { read(props: Values<P>, context: Context): unknown }['read']]
>

/** How a leva panel lays out a definition's props. */
export interface Panel<P extends Parameters = Parameters> {
  /** The few props that make the look, in order. The rest are folded. Unset: all of the definition's own. */
  main?: readonly (keyof P & string)[]
  /** For a prop that some modes ignore: whether it counts at these props. Its control is hidden while it doesn't. */
  showIf?: { [K in keyof P]?: (props: Inputs<P>) => boolean }
}

/** GLSL, or a function that returns it. The function runs again when a mode, a flag or a texture's presence changes. */
export type Glsl<P extends Parameters, Text = string> = Text | { write(props: Values<P>): Text }['write']

/** Equal items of a list are inserted once, so that layers can share a function. */
export type Head<P extends Parameters> = Glsl<P, string | readonly string[]>

interface GlslShared<P extends Parameters> {
  /** Functions, varyings and attributes, before the vertex shader's `main`. */
  vertexHead?: Head<P>
  /** Functions and varyings, before the fragment shader's `main`. */
  fragmentHead?: Head<P>
  /** Writes your varyings, before any layer has moved the vertex. */
  varyings?: Glsl<P>
}

/** `$name` is a parameter, or a name that the layer declares and that no other layer can collide with. */
export interface GlslStages<P extends Parameters = Parameters> extends GlslShared<P> {
  /** Writes `surface.position` and `normal`, in the mesh's own space, or `worldOffset` and `rotation`. */
  vertex?: Glsl<P>
  /** Writes `surface.texel`, the sample of the material's map. It doesn't run without a map. */
  map?: Glsl<P>
  /** Writes `surface.coverage`, from 0 to 1. */
  coverage?: Glsl<P>
  /** Writes `surface.worldNormal`, after the normal map. Lighting and all later stages see it. */
  normal?: Glsl<P>
  /** Writes `surface.albedo`, `emission`, `roughness` and `metalness`: linear, before lighting. */
  color?: Glsl<P>
  /** Runs for each lamp, and writes `surface.shadow`. The material's own lighting sees it too. */
  shadow?: Glsl<P>
  /** Runs for each lamp. What it writes to `surface.directDiffuse` and the like replaces the material's response. */
  lamp?: Glsl<P>
  /** The same, once, for ambient, hemisphere, probe and environment light. */
  ambient?: Glsl<P>
  /** Writes `surface.light`, which is linear outgoing light before fog and tone mapping, and `alpha`. */
  light?: Glsl<P>
  /** @internal Writes `surface.record`, which takes the place of the pixel's colour. */
  output?: Glsl<P>
}

/** A mask without a `vertexHead` has its `fragmentHead` in the vertex shader too. */
export interface GlslMask<P extends Parameters = Parameters> extends GlslShared<P> {
  /** Writes `surface.mask`, from 0 to 1. */
  mask: Glsl<P>
}

/** What a layer, a mask and an effect all declare. `P` has their own props, and those that the kit adds. */
export interface Definition<P extends Parameters = Parameters, Context = never> {
  /** Without "Layer", "Mask" or "Effect". Messages use it. */
  name: string
  /** Its props, each made with `param`. */
  parameters: P
  /** Makes it animated: it gains `speed` and `time`, and its code gets `time` wrapped to this. */
  period?: number
  /** The default of `speed`. Unset: 1. */
  speed?: number
  /** Named sets of props, which leva offers. */
  presets?: Record<string, Inputs<P>>
  /** Which props leva shows first, and which it hides in some modes. */
  panel?: Panel<P>
  /** Uniforms that are worked out in JavaScript, once for a material or a frame. */
  uniforms?: Uniforms<P, Context>
  /** Whether the clock changes the picture at these props. While it doesn't, a canvas on demand sleeps. Unset: it does. */
  isAnimated?(props: Values<P>): boolean
  /** @internal Of a component further up the tree, whose props stand in for those that aren't given. */
  parent?: Definition
}

interface SurfaceDefinition<P extends Parameters> extends Definition<P, Draw> {
  /** Uniforms that read `draw.mesh`, and so are uploaded for each mesh. */
  meshUniforms?: Uniforms<P, MeshDraw>
}

/** What counts as an edge on the meshes that a layer reaches. */
export interface Edges {
  /** The farthest that `surface.edge` has to tell, in frame heights. Less is cheaper. Unset: 0.02. */
  reach?: number
  /** Whether it reads the third number of `$edgesAt`, which costs a further search. */
  withRoom?: boolean
  /** The least fold that is a crease, in radians. Unset: 0.7. */
  creaseAngle?: number
  /** What has a border between it where it is flush. Unset: `'none'`. */
  borders?: 'none' | 'object' | 'material' | 'color'
}

export interface LineStyle {
  color: Color
  /** In frame heights, up to 0.25. */
  width: number
  /** The share of the width over which it fades out. */
  softness?: number
  /** For a line over everything: fills what other things hide. */
  hiddenColor?: Color
}

/** A line round the outside of the meshes that a layer reaches. A `light` stage may work out its colour. */
export interface Line<P extends Parameters = Parameters> {
  /** One contour, over everything else, that strength and masks fade. Unset: a line at each step in depth, which they thin. */
  isOver?: boolean
  style(props: Values<P>): LineStyle
}

type HasMasks = { masks: readonly object[] }

/** A layer's whole definition. Any entry's `defineLayer` takes it. */
export interface LayerDefinition<P extends Parameters = Parameters> extends SurfaceDefinition<P> {
  /** The body, for both renderers. */
  glsl?: GlslStages<P>
  /** A body that WebGPURenderer takes in place of `glsl`. */
  tsl?: TslStages<P>
  /** `false` leaves out the prop `blend`, which a layer with a `color` stage otherwise has. */
  blend?: boolean
  /** The stages apply `surface.share` themselves, so the kit takes what they write as it is. */
  appliesStrength?: boolean
  /** The stages never write NaN or infinity, so the kit doesn't check each pixel for it. */
  alwaysFinite?: boolean
  /** The `color` stage replaces the albedo without reading it, so the material's map needn't be read. */
  coversMap?: boolean
  /** For a layer that reads `surface.edge`. It returns nothing for a mesh on which it doesn't. */
  edges?(props: Values<P>, mesh: Mesh, material: Material): Edges | undefined
  /** Makes it draw a line round its meshes, and nothing on them. */
  line?: Line<P>
  /** Its `light` stage draws marks of its own, which an outline doesn't take, as it does take fog. */
  skipsLines?: boolean
  /** Partial `coverage` shows what is behind on an opaque material too, whose meshes are then drawn after the others. */
  seeThrough?: boolean
  /** Whether it also draws on a clear sheet behind the scene, whose material has `isSky`. It may read modes and flags. */
  paintsSky?(props: Values<P>): boolean
  /** Each becomes a method of the layer, and so of its ref, and is given the props before its own arguments. */
  methods?: object
  /** What a material would need for the layer to affect it, if it lacks that. It ends the warning "…which has no". */
  lacks?(material: Draw['material'], props: Values<P>): string | undefined
  /** Whether the clock changes the picture at these props. While it doesn't, a canvas on demand sleeps. Unset: it does. */
  isAnimated?(props: Values<P> & HasMasks): boolean
  /** How far the `vertex` stage may move a vertex, in world units. Unset: any distance, so its meshes are never culled. */
  reach?(props: Values<P>, draw: MeshDraw): number
  /** @internal How many of it one mesh can have. */
  mostOnMesh?: number
  /** @internal It notes how far a look takes over, which every pass needs to know. */
  isWeigher?: boolean
  /** Whether the layer has left nothing of a mesh, so that rays should miss it. */
  hidesFromRays?(props: Values<P> & HasMasks, draw: MeshDraw): boolean
}

/** A definition that keeps the types of its `methods`. */
export type WithMethods<P extends Parameters, Given> = Omit<LayerDefinition<P>, 'methods'> & {
  methods?: Given & object
}

/** A definition's `methods`, as its layers have them. */
export type Methods<Given> = {
  [K in keyof Given]: Given[K] extends (props: never, ...args: infer Args) => infer Result
    ? (...args: Args) => Result
    : never
}

/** A mask's whole definition. Any entry's `defineMask` takes it. */
export interface MaskDefinition<P extends Parameters = Parameters> extends SurfaceDefinition<P> {
  /** The body, for both renderers. */
  glsl?: GlslMask<P>
  /** A body that WebGPURenderer takes in place of `glsl`. */
  tsl?: TslMask<P>
}
