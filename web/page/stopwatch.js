// Times the player's own move, link or no link. The host charges what this shows.

const TICK = 500;
/** A longer time between two ticks means that the device was asleep, or the page closed. */
const SLEEP = 1500;

export class Stopwatch {
  /** @param {() => void} onTick Stores the timing. */
  constructor(onTick) {
    this.onTick = onTick;
    /** @type {Timing | null} There is one while the player is to act in a game with clocks. */
    this.timing = null;
    this.timer = 0;
  }

  get isRunning() {
    return this.timing?.isRunning ?? false;
  }

  /** @param {Timing | null} timing What was stored before a reload. */
  restore(timing) {
    this.timing = timing;
    this.run(this.isRunning);
  }

  /**
   * Starts when a position is first shown, and stands when the host stands the clock.
   * @param {Scene} scene
   * @param {boolean} isAfterGap What the host has counted of a new position was then waiting for the link.
   */
  follow({ at, own_turn }, isAfterGap) {
    if (!own_turn) return this.restore(null);
    const [used, mayRun] = [isAfterGap ? 0 : own_turn.used, own_turn.runs];
    if (at.steps !== this.timing?.at.steps) {
      this.restore({ at, used, asleep: 0, countedTo: Date.now(), isRunning: mayRun, mayRun });
    } else if (mayRun !== this.timing.mayRun) {
      this.timing.mayRun = mayRun;
      this.run(mayRun);
    }
  }

  /** @param {boolean} isWanted It is not once the player has moved. */
  run(isWanted) {
    clearInterval(this.timer);
    this.count();
    if (this.timing) this.timing.isRunning = isWanted && this.timing.mayRun;
    const tick = () => {
      this.count();
      this.onTick();
    };
    if (this.isRunning) this.timer = window.setInterval(tick, TICK);
  }

  count() {
    if (!this.timing) return;
    const passed = this.isRunning ? Math.max(Date.now() - this.timing.countedTo, 0) : 0;
    const kind = passed > SLEEP ? "asleep" : "used";
    this.timing[kind] = Math.min(this.timing[kind] + passed, 2 ** 31);
    this.timing.countedTo = Date.now();
  }

  /** @returns {Act | null} What to tell the host. */
  reading() {
    this.count();
    return this.timing && { do: "clock", used: this.timing.used, asleep: this.timing.asleep, at: this.timing.at };
  }
}
