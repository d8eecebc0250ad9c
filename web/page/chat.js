// What the players say to each other.

import { byId, element, fill, labels } from "./dom.js";

const KEPT_LINES = 100;

const log = byId("chat-log");
const field = byId("chat-text", HTMLInputElement);
const opener = byId("to-chat");

export class Chat {
  /**
   * @param {(message: Act) => void} act
   * @param {() => void} onRead
   */
  constructor(act, onRead) {
    /** @type {ChatLine[]} Heard while the log was out of sight. */
    this.unread = [];
    this.isInSight = false;
    new IntersectionObserver(
      (entries) => {
        this.isInSight = entries[entries.length - 1].intersectionRatio > 0.5;
        if (!this.isInSight || this.unread.length === 0) return;
        this.unread = [];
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
      if (field.value.trim()) act({ do: "say", text: field.value });
      field.value = "";
    });
  }

  /** @param {ChatLine[]} lines */
  reset(lines) {
    this.unread = [];
    log.textContent = "";
    log.append(...lines.map(chatLine));
  }

  /** @param {ChatLine} line */
  hear(line) {
    log.append(chatLine(line));
    if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
    if (!line.is_own && !this.isInSight) this.unread.push(line);
  }

  /** @param {string} text It did not go out. */
  takeBack(text) {
    field.value ||= text;
  }

  /**
   * @param {boolean} exists
   * @param {boolean} canSend
   */
  draw(exists, canSend) {
    const count = this.unread.length;
    byId("chat").hidden = !exists;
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
