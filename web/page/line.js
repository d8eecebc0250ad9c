// The encrypted WebSocket to the host, dialled again whenever it closes or falls silent.

import loadChannel, { Handshake } from "./channel/channel.js";
import { labels } from "./dom.js";
import { HOST_KEY } from "./memory.js";

/** The host speaks every two seconds. */
const SILENCE = 5000;
const FIRST_WAIT = 200;
const LONGEST_WAIT = 2000;

export class Line {
  /**
   * @param {(message: ToPage) => void} onMessage
   * @param {(isUp: boolean) => void} onChange
   */
  constructor(onMessage, onChange) {
    this.onMessage = onMessage;
    this.onChange = onChange;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {import("./channel/channel.js").Channel | null} */
    this.channel = null;
    /** @type {Promise<unknown> | null} The WebAssembly module, which a bad link may fail to load. */
    this.loading = null;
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

  /** @param {FromPage} message Dropped if the line is down. */
  send(message) {
    const sealed = this.isUp && this.channel?.seal(new TextEncoder().encode(JSON.stringify(message)));
    if (sealed) this.socket?.send(/** @type {BufferSource} */ (sealed));
  }

  /** Also ends whatever session the host ran for the last socket. */
  async dial() {
    if (this.socket) this.lose();
    clearTimeout(this.timer);
    this.loading ??= loadChannel();
    try {
      await this.loading;
    } catch {
      this.loading = null;
      if (!window.WebAssembly) this.onMessage({ is: "dismissed", why: labels.noWebAssembly });
      return this.lose();
    }
    if (!this.socket) this.open();
  }

  open() {
    const address = new URL(`socket/${document.documentElement.lang}`, document.baseURI);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onclose = () => this.lose();
    socket.onopen = () => {
      const handshake = new Handshake();
      socket.send(/** @type {BufferSource} */ (handshake.request()));
      socket.onmessage = ({ data }) => this.receive(handshake, new Uint8Array(data));
    };
    this.expectMore();
  }

  /**
   * @param {Handshake} handshake
   * @param {Uint8Array} bytes
   */
  receive(handshake, bytes) {
    this.expectMore();
    /** @type {ToPage} */
    let message;
    try {
      if (!this.channel) return this.secure(handshake.finish(bytes));
      message = JSON.parse(new TextDecoder().decode(this.channel.open(bytes)));
    } catch {
      // The host did not send that.
      return this.lose();
    }
    if (message.is === "beat") this.wait = FIRST_WAIT;
    if (!this.isUp) {
      this.isUp = true;
      this.onChange(true);
    }
    this.onMessage(message);
  }

  /**
   * Only the host that served this page is told anything.
   * @param {import("./channel/channel.js").Channel} channel
   */
  secure(channel) {
    this.channel = channel;
    if (channel.hostKey().join(" ") === HOST_KEY) return;
    this.onMessage({ is: "dismissed", why: labels.otherHost });
    this.lose();
  }

  expectMore() {
    this.lastHeard = Date.now();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.lose(), SILENCE);
  }

  lose() {
    if (this.socket) {
      this.socket.onopen = null;
      this.socket.onclose = null;
      this.socket.onmessage = null;
      this.socket.close();
    }
    this.channel?.free();
    [this.socket, this.channel, this.isUp] = [null, null, false];
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.dial(), this.wait);
    this.wait = Math.min(2 * this.wait, LONGEST_WAIT);
    this.onChange(false);
  }
}
