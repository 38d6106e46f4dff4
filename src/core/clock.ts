interface ClockSettings {
  speed?: unknown
  time?: unknown
}

/** Sums `delta * speed` in doubles, or stands at `time` while that is set. */
export class Clock {
  #now = 0
  #seconds = 0
  #leader: Clock | undefined
  readonly #settings: ClockSettings

  constructor(settings: ClockSettings) {
    this.#settings = settings
  }

  get now(): number {
    if (this.#leader) this.#run(this.#leader.#seconds - this.#seconds)
    return (this.#settings.time as number | undefined) ?? this.#now
  }

  set now(time: number) {
    this.#now = time
  }

  get running(): boolean {
    return this.#settings.time === undefined && !!this.#settings.speed
  }

  advance(seconds: number): void {
    this.#leader = undefined
    if (Number.isFinite(seconds)) this.#run(seconds)
  }

  /** Starts at the leader's time, then gains the leader's seconds at this clock's speed, until `advance` is called. */
  follow(leader: Clock): void {
    this.#now = leader.now
    this.#leader = leader.#leader ?? leader
    this.#seconds = this.#leader.#seconds
  }

  followIfUnused(leader: Clock): void {
    if (!this.#leader && !this.#seconds) this.follow(leader)
  }

  #run(seconds: number): void {
    this.#seconds += seconds
    if (this.running) this.#now += seconds * (this.#settings.speed as number)
  }
}

/** The part of a cycle that has passed. Shaders get wrapped phases, since their floats run out of digits. */
export const wrap = (cycles: number): number => cycles - Math.floor(cycles)
