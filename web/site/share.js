// Shows a link to a game, a position or a set of problems.

import { qrCode } from "../page/cards.js";
import { button, element, labels, setText } from "../page/dom.js";
import { closeSheet, openSheet } from "../page/sheet.js";

/**
 * @param {string} link
 * @param {Code | null} code
 */
export function showLink(link, code) {
  const area = element("textarea", "", link);
  area.readOnly = true;
  area.setAttribute("aria-label", labels.share);
  // A page on plain HTTP has no clipboard, and the player copies what is selected.
  const copy = button(labels.copyLink, () => {
    area.select();
    navigator.clipboard?.writeText(link).then(() => setText(copy, labels.copied), ignore);
  });
  const send = button(labels.share, () => navigator.share({ url: link }).catch(ignore), { look: "primary" });
  const content = element("div", "invitation stack", element("div", "", code ? qrCode(code) : labels.noCode), area);
  openSheet(labels.share, content, [button(labels.close, closeSheet), copy, ...("share" in navigator ? [send] : [])]);
}

/** The player has said no. */
function ignore() {}
