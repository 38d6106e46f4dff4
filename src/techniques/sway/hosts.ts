// Finds which parts sit on which, as crowns do on trunks. Lengths are in heights of the host, along its own stem.
import { Matrix4, Vector3 } from 'three'
import { agree, type Kind } from './kinds.js'

export interface Part {
  kind: Kind
  id: number
}

/** How a part stands to a possible host. */
interface Seat extends Part {
  /** From the host's foot up to the part's bottom. */
  rise: number
  /** From the host's stem across to the part's middle. */
  offset: number
  /** The space between their sides. */
  gap: number
  /** Of two hosts, the one with the lower cost is the likelier. */
  cost: number
}

/** How many parts of a kind are asked whether it sits on others. */
const SAMPLES = 32
/** A part that starts lower than this stands on the ground beside the host. */
const LEAST_RISE = 0.05
/** The widest gap that counts as touching. */
const SLACK = 0.25
/** How far to the side a host is looked for. */
const REACH = 3
const MOST_HOSTS_PER_PART = 8
/** Anything wider than this is ground or a patch, and carries nothing. */
const WIDEST_HOST = 2
const GOLDEN_RATIO = 0.618034

const [frame, hostFrame] = /* @__PURE__ */ Array.from({ length: 2 }, () => new Matrix4())
const [middle, size, up, fromFoot, scratch] = /* @__PURE__ */ Array.from({ length: 5 }, () => new Vector3())

/** Half the extent along `direction` of the ellipsoid in a box. Unlike the box's, it doesn't grow as a ball is turned. */
function radiusAlong(direction: Vector3, size: Vector3, frame: Matrix4): number {
  let sum = 0
  for (let axis = 0; axis < 3; axis++)
    sum += (size.getComponent(axis) * scratch.setFromMatrixColumn(frame, axis).dot(direction)) ** 2
  return Math.sqrt(sum) / 2
}

/** The seat of a part on the nearest part of `host`. `precedes` breaks a tie between parts with one matrix and bottom. */
function seatOn(host: Kind, { kind, id }: Part, precedes: boolean): Seat | undefined {
  const box = kind.boxOf(id)
  box.getCenter(middle).applyMatrix4(kind.frameOf(id, frame))
  const hostId = host.nearest(middle, REACH)
  if (hostId === undefined) return
  const hostBox = host.boxOf(hostId)
  host.frameOf(hostId, hostFrame)

  // Parts with one matrix were modelled together. The lowest carries the others.
  if (agree(frame.elements, hostFrame.elements)) {
    const carries = hostBox.min.y < box.min.y || (hostBox.min.y === box.min.y && precedes)
    return carries ? { kind: host, id: hostId, rise: 1, offset: 0, gap: 0, cost: 0 } : undefined
  }

  const height = hostBox.getSize(size).y * up.setFromMatrixColumn(hostFrame, 1).length()
  const width = Math.max(size.x, size.z) * scratch.setFromMatrixColumn(hostFrame, 0).length()
  if (!(width < WIDEST_HOST * height)) return
  fromFoot.subVectors(middle, hostBox.getCenter(scratch).setY(hostBox.min.y).applyMatrix4(hostFrame))
  const along = fromFoot.dot(up.normalize())
  const rise = (along - radiusAlong(up, box.getSize(size), frame)) / height
  const offset = fromFoot.addScaledVector(up, -along).length() / height
  const gap = offset - (width / 2 + radiusAlong(fromFoot.normalize(), size, frame)) / height
  return { kind: host, id: hostId, rise, offset, gap, cost: offset / height }
}

/** The looser test, for a kind that is known to sit on others. It lets in a leaf that hangs low. */
const isRoughlyAbove = (seat?: Seat): seat is Seat => !!seat && seat.rise > LEAST_RISE && seat.offset < 1.5 * seat.rise

/** The lower a part starts, the more exactly it has to be over the stem. */
const isAbove = (seat?: Seat): seat is Seat => isRoughlyAbove(seat) && seat.offset < 2 * seat.rise ** 2

const isTouching = (seat?: Seat): boolean => isAbove(seat) && seat.gap < SLACK && seat.rise < 1 + SLACK

const isBeside = (seat?: Seat): boolean => !!seat && seat.gap < SLACK && seat.rise <= LEAST_RISE

/** The host of each part of `kind`, by the part's id. It is empty unless most of the kind sits on others. */
export function findHosts(kind: Kind, kinds: Kind[]): (Part | undefined)[] {
  const { ids, instances } = kind
  if (!instances) return []
  // An even stride could meet the same part of every tree.
  const spread = (_: unknown, step: number): number => ids[Math.floor(((step * GOLDEN_RATIO) % 1) * ids.length)]
  const samples = ids.length > SAMPLES ? Array.from({ length: SAMPLES }, spread) : ids

  const touched = kinds.flatMap((host, index) => {
    if (host === kind || !host.isNear(kind, REACH)) return []
    const precedes = index < kinds.indexOf(kind)
    const seats = samples.map((id) => seatOn(host, { kind, id }, precedes))
    const touches = seats.filter(isTouching).length
    // On a slope some plants start above their neighbours, but as many start below.
    return touches > seats.filter(isBeside).length ? [{ host, precedes, seats, touches }] : []
  })
  // Grass that brushes crowns doesn't carry them. It touches fewer of them than trunks do, or else it is far thicker.
  const most = Math.max(...touched.map(({ touches }) => touches))
  const likely = touched.filter(({ touches }) => touches >= most / 4)
  const sparse = likely.filter(({ host }) => host.ids.length <= MOST_HOSTS_PER_PART * ids.length)
  const candidates = sparse.length ? sparse : likely
  const seated = samples.filter((_, sample) => candidates.some(({ seats }) => isAbove(seats[sample])))
  if (seated.length <= samples.length / 2) return []

  const hosts: (Seat | undefined)[] = []
  for (const id of ids) {
    for (const { host, precedes } of candidates) {
      const seat = seatOn(host, { kind, id }, precedes)
      if (isRoughlyAbove(seat) && seat.cost < (hosts[id]?.cost ?? Infinity)) hosts[id] = seat
    }
  }
  return hosts
}
