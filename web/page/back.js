// Makes the browser's Back go back one step within the page, until its first screen is reached.

const INSIDE = "inside";

/** Call it while there is a step to go back. */
export function catchBack() {
  if (history.state !== INSIDE) history.pushState(INSIDE, "");
}

/** @param {() => boolean} goBack Goes back one step, and says whether there was one. */
export function onBack(goBack) {
  window.addEventListener("popstate", ({ state }) => {
    // A link with a fragment is followed in the same way as Back.
    if (state !== INSIDE && !location.hash && !goBack()) history.back();
  });
}
