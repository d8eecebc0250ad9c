// The site's first screen: a game, what there is to learn, and what is kept.

import { hostCard, troubleCard } from "../page/cards.js";
import { byId, labels, redraw } from "../page/dom.js";
import { everyTab } from "../page/memory.js";
import { tell } from "../page/sheet.js";
import { choice, chosenTerms, offer, openTerms } from "../page/terms.js";

export class FirstScreen {
  /**
   * @param {(message: ToWorker) => void} send
   * @param {() => void} exportAll
   */
  constructor(send, exportAll) {
    this.send = send;
    const [form, file] = [byId("solo"), byId("file", HTMLInputElement)];
    const toggles = [byId("solo-toggle"), byId("pair-toggle")];
    byId("join").hidden = true;
    byId("resume").classList.add("primary");
    form.before(toggles[1]);
    const open = (/** @type {HTMLElement | null} */ chosen) => {
      for (const toggle of toggles) toggle.setAttribute("aria-expanded", String(toggle === chosen));
      form.classList.toggle("for-two", chosen === toggles[1]);
      openTerms(chosen !== null);
    };
    for (const toggle of toggles) {
      toggle.addEventListener("click", () => open(toggle.getAttribute("aria-expanded") === "true" ? null : toggle));
    }
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      send({ do: "play", terms: { ...chosenTerms(), is_solo: !form.classList.contains("for-two") } });
      open(null);
    });
    byId("resume").addEventListener("click", () => send({ do: "resume" }));
    byId("export").addEventListener("click", exportAll);
    byId("import").addEventListener("click", () => file.click());
    file.addEventListener("change", () => {
      for (const chosen of file.files ?? []) this.import(chosen);
      file.value = "";
    });
    const link = byId("link", HTMLInputElement);
    const follow = () => {
      if (link.value.trim()) send({ do: "link", text: link.value });
      link.value = "";
    };
    link.addEventListener("change", follow);
    link.addEventListener("paste", () => setTimeout(follow));
    offer("language", labels.options.language, document.documentElement.lang);
    choice("language").addEventListener("change", () => {
      everyTab.set("site-language", choice("language").value);
      location.reload();
    });
  }

  /** @param {File} file */
  async import(file) {
    if (file.size > Number(labels.mostBytes)) return tell(labels.fileTooLarge);
    const content = await file.arrayBuffer().catch(() => tell(labels.fileUnread));
    if (content) this.send({ do: "import", name: file.name, bytes: new Uint8Array(content) });
  }

  /**
   * @param {Extract<FromSite, { is: "home" }> | null} home
   * @param {Trouble | null} trouble
   */
  draw(home, trouble) {
    document.title = labels.appName;
    const at = { game: "", steps: "", offers: "" };
    /** @type {import("../page/cards.js").Presser} */
    const presser = {
      press: ({ action }) => this.send({ do: "act", act: { do: "press", action, at } }),
      canSend: () => true,
    };
    const cards = (/** @type {boolean} */ isNews) =>
      home?.cards.filter((card) => (card.kind === "call") === isNews) ?? [];
    const drawn = (/** @type {boolean} */ isNews) => cards(isNews).map((card) => hostCard(card, presser, {}));
    redraw(byId("home-news"), [trouble, cards(true)], () => {
      window.scrollTo(0, 0);
      return [trouble && troubleCard(trouble), ...drawn(true)];
    });
    redraw(byId("home-menu"), cards(false), () => drawn(false));
    for (const id of ["solo-card", "keeping"]) byId(id).hidden = !home;
    if (!home) return;
    const { terms, follows_rating, may_resume } = home;
    byId("resume").hidden = !may_resume;
    offer("strength", [["", follows_rating], ...labels.options.strength], terms.strength);
    offer("clock", [["", labels.noClock], ...labels.options.clock], terms.clock);
    for (const name of /** @type {const} */ (["seat", "rule", "size", "opening"]))
      offer(name, labels.options[name], terms[name]);
  }
}
