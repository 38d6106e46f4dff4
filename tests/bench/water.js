// Water against three's own, which draws the scene again for its mirror.
import { applyLayers, WaterLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { Water } from 'three/addons/objects/Water.js'
import { createRenderer, frameTime } from './frames.js'
import { race } from './measure.js'
import { map } from './scenes.js'

const SIZE = 512
const sheet = () => new THREE.PlaneGeometry(30, 30, 32, 32)

/** An island and some rocks, in a sea that fills most of the frame. */
function coast(sea) {
  const material = new THREE.MeshStandardMaterial({ map })
  const island = new THREE.Mesh(new THREE.SphereGeometry(4, 64, 48).scale(1, 0.4, 1), material)
  const rocks = Array.from({ length: 12 }, (_, index) => {
    const rock = new THREE.Mesh(new THREE.IcosahedronGeometry(0.6, 4), material)
    rock.position.setFromCylindricalCoords(6, index * 0.52, 0)
    return rock
  })
  const lamps = [new THREE.DirectionalLight('white', 2), new THREE.HemisphereLight()]
  return new THREE.Scene().add(island, ...rocks, ...lamps, sea.rotateX(-Math.PI / 2))
}

async function water() {
  const renderer = createRenderer(SIZE)
  const camera = new THREE.PerspectiveCamera(45, 1, 0.5, 100)
  camera.position.set(0, 8, 14)
  camera.lookAt(0, 0, 0)
  const timerOf = (sea) => {
    const scene = coast(sea)
    return () => frameTime(renderer, () => renderer.render(scene, camera))
  }
  function layered(props) {
    const sea = new THREE.Mesh(sheet(), new THREE.MeshStandardMaterial())
    applyLayers(sea, [new WaterLayer(props)])
    return timerOf(sea)
  }
  const three = timerOf(new Water(sheet(), { waterNormals: map }))
  const { ratio } = await race({ three, kit: layered(), calm: layered({ foamWidth: 0 }) }, 16)
  return [
    { work: "Water: against three's Water", ...ratio('kit', 'three'), most: 1 },
    { work: "Water without foam: against three's Water", ...ratio('calm', 'three') },
  ]
}

export const waterGroups = { 'layer Water': water }
