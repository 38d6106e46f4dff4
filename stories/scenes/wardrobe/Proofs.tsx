import { useLoader } from '@react-three/fiber'
import { Fragment, useMemo, type ReactNode } from 'react'
import { SRGBColorSpace, TextureLoader, type Texture } from 'three'
import { Fit, Label, Stage } from '../../support/index.js'
import { fill, sketch } from '../../support/sketch.js'
import { drawRanger } from './art.js'
import { Loupe } from './Loupe.js'

const modes = ['exact', 'unmix'] as const

interface ProofsProps {
  /** Makes the material of one cell. */
  children: (map: Texture, mode: (typeof modes)[number]) => ReactNode
}

/** The ranger on paper, as a PNG file and a JPEG file. */
function encode(): string[] {
  const { image } = sketch(256, (pen) => {
    fill(pen, 'M0 0H256V256H0Z', '#fbf0d9')
    drawRanger(pen)
  })
  return [image.toDataURL('image/png'), image.toDataURL('image/jpeg', 0.8)]
}

function Grid({ files, children }: ProofsProps & { files: string[] }): ReactNode {
  const [png, jpeg] = useLoader(TextureLoader, files)
  png.colorSpace = jpeg.colorSpace = SRGBColorSpace
  const columns = [
    { name: 'PNG', map: png, pixels: 128 },
    { name: 'JPEG, quality 80', map: jpeg, pixels: 128 },
    { name: 'second mip', map: png, pixels: 32 },
  ]
  return modes.flatMap((mode, row) =>
    columns.map(({ name, map, pixels }, column) => {
      const [x, y] = [1.05 * (column - 1), 0.6 - 1.16 * row]
      return (
        <Fragment key={mode + name}>
          <Loupe pixels={pixels} position={[x, y, 0]}>
            {children(map, mode)}
          </Loupe>
          <Label position={[x, y + 0.56, 0]}>{`${mode} · ${name}`}</Label>
        </Fragment>
      )
    }),
  )
}

/** A close-up of the shirt in each mode, from each kind of source. */
export function Proofs({ children }: ProofsProps): ReactNode {
  const files = useMemo(() => encode(), [])
  return (
    <Stage flat orthographic frameloop="demand">
      <Fit width={3.24} height={2.6} />
      <Grid files={files}>{children}</Grid>
    </Stage>
  )
}
