// Starts and stops the second worker. Nothing can interrupt a search, so to stop one is to end its worker.

export class MindHandle {
  /**
   * @param {WebAssembly.Module} module
   * @param {(number: number, thought: string) => void} onThought An empty one is a failure.
   */
  constructor(module, onThought) {
    this.module = module;
    this.onThought = onThought;
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {number | null} The number of the job that it is at. */
    this.job = null;
  }

  /** @param {[number, string] | null} job It takes the place of any other. */
  think(job) {
    if (this.job !== null) this.stop();
    if (!job) return;
    this.job = job[0];
    this.prepare().postMessage(job[1]);
  }

  /** Starts the worker, unless it is there. */
  prepare() {
    if (this.worker) return this.worker;
    const worker = new Worker(new URL("mind-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.hear(data);
    worker.onerror = () => this.hear(false);
    worker.postMessage(this.module);
    this.worker = worker;
    return worker;
  }

  /** @param {string | boolean} said A thought, or at the end whether all went well. */
  hear(said) {
    const number = this.job;
    if (said === true) this.job = null;
    if (said === false) this.stop();
    if (said !== true && number !== null) this.onThought(number, said || "");
  }

  stop() {
    this.worker?.terminate();
    [this.worker, this.job] = [null, null];
  }
}
