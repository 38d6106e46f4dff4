// Components of drei and postprocessing, each in a scene around a subject that has layers.
import { MToonMaterial } from '@pixiv/three-vrm-materials-mtoon'
import * as drei from '@react-three/drei'
import * as post from '@react-three/postprocessing'
import { createRef } from 'react'
import * as THREE from 'three'
import { samplerTexture } from './art.js'

export const box = new THREE.BoxGeometry(0.7, 0.7, 0.7)
const map = samplerTexture()
const FLOOR = -0.4

const floor = (material = <meshLambertMaterial color="gray" />) => (
  <mesh rotation-x={-Math.PI / 2} position-y={FLOOR} receiveShadow>
    <planeGeometry args={[4, 4]} />
    {material}
  </mesh>
)

const sun = (
  <directionalLight castShadow position={[2, 2, -1.5]} intensity={5} shadow-mapSize={[128, 128]}>
    <orthographicCamera attach="shadow-camera" args={[-2, 2, 2, -2, 0.1, 10]} />
  </directionalLight>
)

const screen = (material) => (
  <mesh position={[0, 0.4, -1]}>
    <planeGeometry args={[3, 2]} />
    {material}
  </mesh>
)

export const accumulativeShadows = () => (
  <drei.AccumulativeShadows key="shadows" frames={2} resolution={64} scale={4} position-y={FLOOR}>
    <drei.RandomizedLight amount={1} radius={0} ambient={0} position={[2, 3, -1]} mapSize={128} size={2} />
  </drei.AccumulativeShadows>
)

export const contactShadows = (props) => (
  <drei.ContactShadows key="shadows" resolution={64} scale={4} far={2} position-y={FLOOR - 0.3} {...props} />
)

const composed = (subject, effects, props) => (
  <>
    {subject}
    {floor()}
    <post.EffectComposer multisampling={0} autoClear={false} {...props}>
      {effects}
    </post.EffectComposer>
  </>
)

const lamp = createRef()

/** Those that draw the subject again. `scene` is given a function that makes it, with more props for its mesh. */
export const passRows = Object.entries({
  ContactShadows: (subject) => [subject(), contactShadows()],
  AccumulativeShadows: (subject) => [subject(), accumulativeShadows()],
  BakeShadows: (subject, key) => [subject(), floor(), sun, <drei.BakeShadows key={key} />],
  SoftShadows: (subject) => [subject(), floor(), sun, <drei.SoftShadows samples={3} />],
  ShadowAlpha: (subject) => [subject({ children: <drei.ShadowAlpha opacity={0.9} /> }), floor(), sun],
  Stage: (subject) => (
    <drei.Stage
      environment={null}
      adjustCamera={false}
      center={{ disable: true }}
      shadows={{ type: 'contact', resolution: 64 }}
    >
      {subject()}
      <mesh geometry={box} scale={[3, 1.5, 0.1]} position-z={-1} />
    </drei.Stage>
  ),
  MeshReflectorMaterial: (subject) => [subject(), floor(<drei.MeshReflectorMaterial mirror={1} resolution={64} />)],
  MeshTransmissionMaterial: (subject) => [
    subject(),
    <mesh position-z={1}>
      <planeGeometry args={[3, 3]} />
      <drei.MeshTransmissionMaterial samples={1} resolution={64} thickness={0.2} color="pink" />
    </mesh>,
  ],
  CubeCamera: (subject) => [
    subject(),
    <drei.CubeCamera resolution={32} position={[0, 0.3, -1]}>
      {(envMap) => (
        <mesh>
          <sphereGeometry args={[0.9]} />
          <meshBasicMaterial envMap={envMap} />
        </mesh>
      )}
    </drei.CubeCamera>,
  ],
  Environment: (subject) => (
    <drei.Environment background="only" frames={Infinity} resolution={64}>
      <ambientLight />
      <group position={[0, -2, -4.5]}>{subject()}</group>
    </drei.Environment>
  ),
  RenderTexture: (subject) =>
    screen(
      <meshBasicMaterial>
        <drei.RenderTexture attach="map" width={64} height={64} samples={0}>
          <ambientLight />
          {subject()}
        </drei.RenderTexture>
      </meshBasicMaterial>,
    ),
  MeshPortalMaterial: (subject) =>
    screen(
      <drei.MeshPortalMaterial worldUnits resolution={32}>
        <ambientLight />
        {subject()}
      </drei.MeshPortalMaterial>,
    ),
  Hud: (subject) => (
    <drei.Hud>
      <ambientLight />
      {subject()}
    </drei.Hud>
  ),
  Caustics: (subject) => (
    <drei.Caustics frames={Infinity} resolution={32} position-y={FLOOR} intensity={0.3} lightSource={[1, 3, -1]}>
      <group position-y={0.7}>{subject()}</group>
      {/* It frames its children at rest. These two keep that frame still. */}
      <mesh geometry={box} scale={0.1} position={[-1.2, 0, -1]} />
      <mesh geometry={box} scale={0.1} position={[1.2, 1.4, 1]} />
    </drei.Caustics>
  ),
  SSAO: (subject) =>
    composed(subject(), <post.SSAO samples={7} rings={3} radius={0.3} intensity={30} luminanceInfluence={0} />, {
      enableNormalPass: true,
    }),
  N8AO: (subject) => composed(subject(), <post.N8AO quality="performance" aoRadius={1} intensity={6} />),
  Outline: (subject) => (
    <post.Selection>
      {composed(
        <post.Select enabled>{subject()}</post.Select>,
        <post.Outline edgeStrength={10} visibleEdgeColor={0xff0000} />,
      )}
    </post.Selection>
  ),
  SelectiveBloom: (subject) => (
    <post.Selection>
      <ambientLight ref={lamp} intensity={0} />
      {composed(
        <post.Select enabled>{subject()}</post.Select>,
        <post.SelectiveBloom lights={[lamp]} luminanceThreshold={0} intensity={3} levels={2} />,
      )}
    </post.Selection>
  ),
  DepthOfField: (subject) => composed(subject(), <post.DepthOfField focusDistance={6} focusRange={1} bokehScale={3} />),
  GodRays: (subject) => [
    <mesh ref={lamp} position={[0.2, -0.1, -1]}>
      <sphereGeometry args={[0.5]} />
      <meshBasicMaterial />
    </mesh>,
    composed(subject(), <post.GodRays sun={lamp} samples={8} />),
  ],
}).map(([name, scene]) => ({ name, scene }))

const boxWith = (children) => <mesh geometry={box}>{children}</mesh>
const painted = <meshLambertMaterial color="teal" />
const zigzag = [
  [-0.6, -0.4, 0],
  [0, 0.5, 0],
  [0.3, -0.4, 0],
]

// three-vrm draws an outline as a second group over the same faces.
const avatar = new THREE.SphereGeometry(0.5)
for (const index of [0, 1]) avatar.addGroup(0, avatar.index.count, index)
const avatarOutline = new MToonMaterial({
  isOutline: true,
  side: THREE.BackSide,
  outlineWidthMode: 'worldCoordinates',
  outlineWidthFactor: 0.05,
})

/** These place or shade their vertices by rules of their own, so a slide isn't the same as a move. */
const INEXACT = ['Stars', 'Cloud', 'SpotLight', 'Sparkles', 'Sky']

/** Those that are the subject. */
export const subjectRows = Object.entries({
  Outlines: boxWith(
    <>
      {painted}
      <drei.Outlines thickness={3} color="red" />
    </>,
  ),
  Edges: boxWith(
    <>
      {painted}
      <drei.Edges lineWidth={2} color="red" />
    </>,
  ),
  Image: <drei.Image texture={map} radius={0.2} />,
  Wireframe: <drei.Wireframe geometry={box.toNonIndexed()} />,
  Decal: boxWith(
    <>
      {painted}
      <drei.Decal map={map} position={[0, 0, 0.35]} scale={0.5} />
    </>,
  ),
  Line: <drei.Line points={zigzag} lineWidth={3} />,
  Segments: (
    <drei.Segments limit={1} lineWidth={3}>
      <drei.Segment start={zigzag[0]} end={zigzag[1]} color="red" />
    </drei.Segments>
  ),
  PointMaterial: (
    <points geometry={box}>
      <drei.PointMaterial size={6} sizeAttenuation={false} transparent />
    </points>
  ),
  Sparkles: <drei.Sparkles count={30} size={0.5} speed={0} />,
  Stars: <drei.Stars radius={0.6} depth={0.1} count={60} factor={0.3} speed={0} />,
  Cloud: (
    <drei.Clouds texture={map.image.toDataURL()} material={THREE.MeshBasicMaterial}>
      <drei.Cloud segments={3} bounds={0.2} volume={1} fade={1} seed={1} speed={0} />
    </drei.Clouds>
  ),
  Grid: <drei.Grid args={[1, 1]} cellSize={0.25} cellColor="red" cellThickness={2} fadeStrength={0} />,
  Shadow: <drei.Shadow opacity={1} />,
  SpotLight: <drei.SpotLight position={[0, 1, 0]} distance={2} angle={0.5} attenuation={4} anglePower={0.5} />,
  MeshDistortMaterial: boxWith(<drei.MeshDistortMaterial speed={0} />),
  MeshWobbleMaterial: boxWith(<drei.MeshWobbleMaterial speed={0} />),
  Sky: <drei.Sky distance={1} />,
  MToonMaterial: <mesh geometry={avatar} material={[new MToonMaterial({ map }), avatarOutline]} />,
  Clone: <drei.Clone object={new THREE.Mesh(box, new THREE.MeshNormalMaterial())} deep />,
  Mask: (
    <drei.Mask id={1} geometry={box} colorWrite>
      {painted}
    </drei.Mask>
  ),
}).map(([name, element]) => ({ name, element, isExact: !INEXACT.includes(name) }))
