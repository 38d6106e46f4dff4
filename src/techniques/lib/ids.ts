// A prop that lists instances, and the texture in which a shader looks one up.
import { DataTexture, RedFormat, type Texture } from 'three'
import type { Draw, Parameter } from '../../authoring.js'

const ROW = 1024
const MOST_ID = ROW * 2048 - 1

export const ids: Parameter<readonly number[], readonly number[] | undefined> = {
  kind: 'ids',
  default: undefined,
  accepts: `a list of whole numbers from 0 to ${MOST_ID}`,
  parse: (input) =>
    Array.isArray(input) && input.every((id) => Number.isInteger(id) && id >= 0 && id <= MOST_ID)
      ? [...input]
      : undefined,
}

type Table = { list?: readonly number[]; texture: DataTexture; users: WeakSet<object> }

const tables = /* @__PURE__ */ new WeakMap<object, Table>()

/** A byte for each id, in rows of 1,024. It is uploaded again only for another list. */
export function tableOf(layer: object, list: readonly number[] | undefined, { lifetime }: Draw): Texture {
  if (!tables.has(layer)) tables.set(layer, { texture: new DataTexture(null, 0, 0, RedFormat), users: new WeakSet() })
  const table = tables.get(layer)!
  const { texture, users } = table
  if (!users.has(lifetime)) lifetime.addEventListener('dispose', () => texture.dispose())
  users.add(lifetime)
  if (texture.version && table.list === list) return texture

  const rows = 1 + Math.floor((list ?? []).reduce((most, id) => Math.max(most, id), 0) / ROW)
  if (rows > texture.image.height) texture.dispose()
  const height = Math.max(rows, texture.image.height)
  const data = new Uint8Array(ROW * height)
  for (const id of list ?? []) data[id] = 255
  table.list = list
  return Object.assign(texture, { image: { data, width: ROW, height }, needsUpdate: true })
}
