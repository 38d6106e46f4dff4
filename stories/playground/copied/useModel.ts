import { useLoader, useThree } from '@react-three/fiber'
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js'

/** Loads a compressed glTF with the decoders that come with three. */
export function useModel(url: string) {
  const gl = useThree((state) => state.gl)
  return useLoader(GLTFLoader, url, (loader) => {
    loader.setDRACOLoader(loader.dracoLoader ?? new DRACOLoader()).setMeshoptDecoder(MeshoptDecoder)
    loader.setKTX2Loader(loader.ktx2Loader ?? new KTX2Loader().detectSupport(gl))
  })
}
