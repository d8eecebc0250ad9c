// The first screen: a name, and whether to play, watch or play the computer.

import { troubleCard } from "./cards.js";
import { byId, element, labels, redraw, setText } from "./dom.js";
import { everyTab, keptVisit, randomKey } from "./memory.js";

const nameField = byId("name", HTMLInputElement);
const passcodeField = byId("passcode", HTMLInputElement);

/** @param {string} name */
const choice = (name) => byId(`solo-${name}`, HTMLSelectElement);

/**
 * @param {string} name
 * @param {[string, string][]} options
 * @param {string} value
 */
function offer(name, options, value) {
  redraw(choice(name), [options, value], () =>
    options.map(([option, label]) => new Option(label, option, false, option === value)),
  );
}

export class Home {
  /** @param {(name: string, how: Enter) => void} enter */
  constructor(enter) {
    this.enter = enter;
    /** @type {Settings | null} The table's. */
    this.settings = null;
    byId("join").addEventListener("submit", (event) => {
      event.preventDefault();
      this.join();
    });
    byId("watch").addEventListener("click", () => {
      if (nameField.reportValidity()) this.ask({ do: "watch", ...identity() });
    });
    byId("solo-toggle").addEventListener("click", () => {
      const form = byId("solo");
      form.hidden = !form.hidden;
      byId("solo-toggle").setAttribute("aria-expanded", String(!form.hidden));
      form.scrollIntoView({ block: "nearest" });
    });
    byId("solo").addEventListener("submit", (event) => {
      event.preventDefault();
      this.playComputer();
    });
    offer("level", labels.options.level, String(everyTab.get("level") ?? "medium"));
    offer("seat", labels.options.seat, "first");
  }

  /** @param {string} name */
  setName(name) {
    nameField.value = name;
  }

  join() {
    const held = keptVisit(identity().name)?.enter;
    this.ask({ do: "sit", ...identity(), key: held?.do === "return" ? held.key : randomKey() });
  }

  playComputer() {
    if (!this.settings) return;
    const [level, seat, rule, size, opening, clock] = ["level", "seat", "rule", "size", "opening", "clock"].map(
      (name) => choice(name).value,
    );
    everyTab.set("level", level);
    const settings = { ...this.settings, clock: clock || null };
    this.ask({ do: "solo", ...identity(), game: { settings, rule, size, opening, level, seat } });
  }

  /** @param {Enter} how */
  ask(how) {
    this.enter(identity().name, how);
    window.scrollTo(0, 0);
  }

  /** @param {Poster} poster */
  post(poster) {
    const { rule, size, opening, clock } = poster.settings;
    this.settings = poster.settings;
    setText(byId("poster-title"), poster.title);
    setText(byId("poster-terms"), poster.terms);
    setText(byId("poster-seat"), poster.seat);
    byId("poster-seat").hidden = false;
    byId("poster-seat").classList.toggle("success", poster.seat_is_free);
    byId("passcode-field").hidden = !poster.has_passcode;
    byId("solo-card").hidden = poster.has_tournament;
    byId("watch").hidden = !poster.admits_watchers;
    setText(byId("watch-label"), poster.watch);
    byId("watch").classList.toggle("primary", !poster.seat_is_free);
    byId("play").classList.toggle("primary", poster.seat_is_free);
    offer("rule", labels.options.rule, rule);
    offer("size", labels.options.size, String(size));
    offer("opening", labels.options.opening, opening);
    /** @type {[string, string][]} */
    const clocks = clock ? [[clock, clock]] : [];
    offer("clock", [["", labels.noClock], ...clocks], clock ?? "");
  }

  /**
   * @param {Trouble | null} trouble
   * @param {boolean} isJoining
   */
  draw(trouble, isJoining) {
    document.title = labels.appName;
    redraw(byId("home-news"), [trouble, isJoining], () => [
      trouble && troubleCard(trouble),
      isJoining && element("p", "card", labels.connecting),
    ]);
  }
}

function identity() {
  return { name: nameField.value.trim(), passcode: passcodeField.value };
}
