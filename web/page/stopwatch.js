// Times the player's own move, link or no link. The host charges what this shows.

const TICK = 500;
/** A longer time between two ticks means that the device was asleep. */
const SLEEP = 1500;

export class Stopwatch {
  constructor() {
    /** @type {Moment | null} The position that the player is to answer, in a game with clocks. */
    this.at = null;
    this.left = 0;
    this.asleep = 0;
    this.isRunning = false;
    /** Whether the host last said that the clock runs. */
    this.mayRun = false;
    this.countedTo = 0;
    this.timer = 0;
  }

  /**
   * Starts from the host's reading for a new position, or when the host stands or restarts the clock.
   * @param {Scene} scene
   */
  follow({ at, game, solo }) {
    const own = game?.players[0];
    const left = own?.is_acting && !solo ? own.clock : null;
    const mayRun = typeof left === "number" && Boolean(own?.clock_runs);
    if (at.steps === this.at?.steps && mayRun === this.mayRun) return;
    [this.at, this.left, this.asleep, this.mayRun] = [typeof left === "number" ? at : null, left ?? 0, 0, mayRun];
    this.run(mayRun);
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    clearInterval(this.timer);
    [this.isRunning, this.countedTo] = [isRunning, Date.now()];
    if (isRunning) this.timer = window.setInterval(() => this.count(), TICK);
  }

  count() {
    const passed = this.isRunning ? Math.max(Date.now() - this.countedTo, 0) : 0;
    this.countedTo = Date.now();
    if (passed > SLEEP) this.asleep = Math.min(this.asleep + passed, 2 ** 31);
    else this.left = Math.max(this.left - passed, 0);
  }

  /** The player has moved. */
  stop() {
    this.count();
    this.run(false);
  }

  /** @returns {Act | null} What to tell the host. */
  reading() {
    this.count();
    return this.at && { do: "clock", left: this.left, asleep: this.asleep, at: this.at };
  }
}
