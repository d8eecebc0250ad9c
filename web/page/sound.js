// The click of a stone, and its switch.

import { byId, icon, labels, redraw } from "./dom.js";
import { everyTab } from "./memory.js";

const toggle = byId("sound");
let isMuted = everyTab.get("muted") === true;
/** @type {AudioContext | undefined} Made at the first touch, since a browser allows no sound before. */
let audio;
let sleeper = 0;

export function click() {
  const context = audio;
  if (isMuted || !context) return;
  clearTimeout(sleeper);
  context.resume().then(() => {
    const [tone, volume, now] = [context.createOscillator(), context.createGain(), context.currentTime];
    tone.type = "triangle";
    tone.frequency.setValueAtTime(1300, now);
    tone.frequency.exponentialRampToValueAtTime(350, now + 0.04);
    volume.gain.setValueAtTime(0.4, now);
    volume.gain.exponentialRampToValueAtTime(0.001, now + 0.07);
    tone.connect(volume).connect(context.destination);
    tone.start();
    tone.stop(now + 0.08);
    // A running context works even in silence.
    sleeper = window.setTimeout(() => context.suspend(), 500);
  }, ignore);
}

/** A device with no sound is no reason to complain. */
function ignore() {}

function drawToggle() {
  toggle.setAttribute("aria-label", isMuted ? labels.unmute : labels.mute);
  redraw(toggle, isMuted, () => [icon(isMuted ? "muted" : "sound")]);
}

document.addEventListener("click", () => {
  if (audio || isMuted || !window.AudioContext) return;
  audio = new AudioContext();
  audio.suspend().catch(ignore);
});
toggle.addEventListener("click", () => {
  isMuted = !isMuted;
  everyTab.set("muted", isMuted);
  drawToggle();
});
drawToggle();
