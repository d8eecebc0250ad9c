// The WebSocket to the host, dialled again whenever it closes or falls silent.

/** The host speaks every two seconds. */
const SILENCE = 5000;
const FIRST_WAIT = 200;
const LONGEST_WAIT = 2000;

export class Line {
  /**
   * @param {(message: FromHost) => void} onMessage
   * @param {(isUp: boolean) => void} onChange
   */
  constructor(onMessage, onChange) {
    this.onMessage = onMessage;
    this.onChange = onChange;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.isUp = false;
    this.wait = FIRST_WAIT;
    /** While there is a socket, it ends a silence; otherwise it dials. */
    this.timer = 0;
    this.lastHeard = 0;
    // Timers stand still while a phone sleeps.
    const wake = () => {
      if (!document.hidden && (!this.socket || Date.now() - this.lastHeard > SILENCE)) this.dial();
    };
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("pageshow", wake);
    window.addEventListener("online", wake);
    window.addEventListener("pagehide", () => this.lose());
    this.dial();
  }

  /** @param {Enter | Act} message Dropped if the line is down. */
  send(message) {
    if (this.isUp) this.socket?.send(JSON.stringify(message));
  }

  /** Also ends whatever session the host ran for the last socket. */
  dial() {
    if (this.socket) this.lose();
    const socket = new WebSocket(`ws://${location.host}/socket/${document.documentElement.lang}`);
    this.socket = socket;
    socket.onclose = () => this.lose();
    socket.onmessage = (event) => {
      this.expectMore();
      /** @type {FromHost} */
      const message = JSON.parse(event.data);
      if (message.is === "beat") this.wait = FIRST_WAIT;
      if (!this.isUp) {
        this.isUp = true;
        this.onChange(true);
      }
      this.onMessage(message);
    };
    this.expectMore();
  }

  expectMore() {
    this.lastHeard = Date.now();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.lose(), SILENCE);
  }

  lose() {
    if (this.socket) {
      this.socket.onclose = null;
      this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = null;
    this.isUp = false;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.dial(), this.wait);
    this.wait = Math.min(2 * this.wait, LONGEST_WAIT);
    this.onChange(false);
  }
}
