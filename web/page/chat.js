// What the players say to each other.

import { byId, element, fill, labels } from "./dom.js";

const KEPT_LINES = 100;

const log = byId("chat-log");
const field = byId("chat-text", HTMLInputElement);
const opener = byId("to-chat");

export class Chat {
  /**
   * @param {(text: string) => void} say
   * @param {() => void} onRead
   */
  constructor(say, onRead) {
    /** How many lines came while the log was out of sight. */
    this.unread = 0;
    /** @type {ChatLine | null} The last of those, until the next move. */
    this.latest = null;
    /** The player's last line, until the host has echoed it. */
    this.unechoed = "";
    this.isInSight = false;
    this.isAtEnd = false;
    new IntersectionObserver(
      (entries) => {
        this.isInSight = entries[entries.length - 1].intersectionRatio > 0.5;
        if (!this.isInSight || this.unread === 0) return;
        [this.unread, this.latest] = [0, null];
        onRead();
      },
      { threshold: [0.5] },
    ).observe(byId("chat-form"));
    opener.addEventListener("click", () => {
      byId("chat").scrollIntoView({ block: "end" });
      field.focus();
    });
    byId("chat-form").addEventListener("submit", (event) => {
      event.preventDefault();
      [this.unechoed, field.value] = [field.value.trim(), ""];
      if (this.unechoed) say(this.unechoed);
    });
  }

  /** @param {ChatLine[]} lines */
  reset(lines) {
    [this.unread, this.latest] = [0, null];
    this.isAtEnd = false;
    log.textContent = "";
    log.append(...lines.map(chatLine));
  }

  /** @param {ChatLine} line */
  hear(line) {
    if (line.is_own) this.unechoed = "";
    log.append(chatLine(line));
    if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
    // The log has grown above the field. The observer hears only a frame later that it is in sight.
    if (this.isInSight || (line.is_own && document.activeElement === field))
      byId("chat").scrollIntoView({ block: "nearest" });
    else if (!line.is_own) [this.unread, this.latest] = [this.unread + 1, line];
  }

  /** @param {string} text It did not go out. */
  takeBack(text) {
    field.value ||= text;
    this.unechoed = "";
  }

  /**
   * @param {boolean} exists
   * @param {boolean} canSend
   */
  draw(exists, canSend) {
    const count = this.unread;
    if (!canSend) this.takeBack(this.unechoed);
    byId("chat").hidden = !exists;
    // A log that is not on the page cannot be scrolled.
    if (exists && !this.isAtEnd) log.scrollTop = log.scrollHeight;
    this.isAtEnd = exists;
    byId("chat-send", HTMLButtonElement).disabled = !canSend;
    opener.hidden = !exists;
    opener.classList.toggle("unread", count > 0);
    opener.setAttribute("aria-label", count > 0 ? fill(labels.chatUnread, count) : labels.chat);
  }
}

/** @param {ChatLine} line */
export function chatLine({ from, text, is_own }) {
  return element("p", "chat-line", element("bdi", is_own ? "muted" : "accent", from), ": ", element("bdi", "", text));
}
