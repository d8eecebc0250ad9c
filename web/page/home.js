// The first screen: a name, and whether to play, watch or play the computer.

import { troubleCard } from "./cards.js";
import { byId, element, labels, redraw, setText } from "./dom.js";
import { allKept, keptCard } from "./kept.js";
import { everyTab, keptSolo, seatKey } from "./memory.js";
import { ask } from "./sheet.js";
import { chosenTerms, offer, openTerms } from "./terms.js";

const nameField = byId("name", HTMLInputElement);
const passcodeField = byId("passcode", HTMLInputElement);

export class Home {
  /**
   * @param {(name: string, how: Enter) => void} enter
   * @param {(name: string, solo: Visit) => void} resume
   */
  constructor(enter, resume) {
    this.enter = enter;
    /** @type {Invitation | null} */
    this.invitation = null;
    byId("resume").addEventListener("click", () => {
      const solo = keptSolo();
      if (solo?.enter.do !== "solo") return;
      resume(solo.enter.name, {
        ...solo,
        enter: { ...solo.enter, passcode: passcodeField.value || solo.enter.passcode },
      });
    });
    byId("join").addEventListener("submit", (event) => {
      event.preventDefault();
      this.join();
    });
    byId("watch").addEventListener("click", () => {
      if (nameField.reportValidity()) this.ask({ do: "watch", ...identity() });
    });
    byId("solo-toggle").addEventListener("click", () => {
      openTerms(Boolean(byId("solo").hidden));
      byId("solo-toggle").setAttribute("aria-expanded", String(!byId("solo").hidden));
    });
    byId("solo").addEventListener("submit", (event) => {
      event.preventDefault();
      const question = {
        title: labels.restartTitle,
        detail: labels.restartDetail,
        yes: labels.startGame,
        is_grave: false,
      };
      if (keptSolo()) ask(question, () => this.playComputer());
      else this.playComputer();
    });
    offer("strength", labels.options.strength, String(everyTab.get("strength") ?? labels.usualStrength));
    offer("seat", labels.options.seat, "first");
  }

  /** @param {string} name */
  setName(name) {
    nameField.value = name;
  }

  join() {
    this.ask({ do: "sit", ...identity(), key: seatKey(identity().name) });
  }

  playComputer() {
    if (!this.invitation) return;
    const { strength, seat, rule, size, opening, clock } = chosenTerms();
    everyTab.set("strength", strength);
    const settings = { ...this.invitation.settings, clock: clock || null };
    this.ask({ do: "solo", ...identity(), game: { settings, rule, size, opening, strength, seat, number: 0 } });
  }

  /** @param {Enter} how */
  ask(how) {
    this.enter(identity().name, how);
    window.scrollTo(0, 0);
  }

  /** @param {Invitation} invitation */
  invite(invitation) {
    const { rule, size, opening, clock } = invitation.settings;
    this.invitation = invitation;
    setText(byId("host-title"), invitation.title);
    setText(byId("host-terms"), invitation.terms);
    setText(byId("host-seat"), invitation.seat);
    byId("host-seat").classList.toggle("success", invitation.seat_is_free);
    byId("passcode-field").hidden = !invitation.has_passcode;
    byId("solo-card").hidden = invitation.has_tournament;
    byId("watch").hidden = !invitation.watch;
    setText(byId("watch-label"), invitation.watch ?? "");
    byId("watch").classList.toggle("primary", !invitation.seat_is_free);
    byId("play").classList.toggle("primary", invitation.seat_is_free);
    offer("rule", labels.options.rule, rule);
    offer("size", labels.options.size, String(size));
    offer("opening", labels.options.opening, opening);
    /** @type {[string, string][]} */
    const clocks = clock ? [[clock, clock]] : [];
    offer("clock", [["", labels.noClock], ...clocks], clock ?? "");
  }

  /**
   * @param {(Trouble | null)[]} troubles
   * @param {boolean} isUp The host hears the page.
   * @param {boolean} isJoining
   */
  draw(troubles, isUp, isJoining) {
    document.title = labels.appName;
    redraw(byId("home-news"), [troubles, isUp && isJoining], () => [
      ...troubles.map((trouble) => trouble && troubleCard(trouble)),
      isUp && isJoining && element("p", "card", labels.connecting),
    ]);
    byId("host-seat").hidden = !isUp || !this.invitation;
    byId("resume").hidden = !keptSolo();
    for (const id of ["play", "watch", "resume", "solo-start"])
      byId(id, HTMLButtonElement).disabled = !isUp || isJoining;
    const kept = allKept();
    byId("kept").hidden = kept.length === 0;
    redraw(byId("kept-list"), kept, () => kept.map(keptCard));
  }
}

function identity() {
  return { name: nameField.value.trim(), passcode: passcodeField.value };
}
