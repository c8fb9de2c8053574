// Browsers run a hidden tab's timers once a second at most, but leave a worker's timers alone.

import { element } from "../lib/dom.js";

/** @param {() => void} run @param {number} ms */
export function repeatEvenWhileHidden(run, ms) {
  setInterval(() => document.hidden || run(), ms);
  try {
    const worker = new Worker(element("video").getAttribute("data-timer-worker") || "");
    // Each tick is asked for after the one before, so that none pile up while the page is busy.
    const askForTick = () => document.hidden && worker.postMessage(ms);
    worker.onmessage = () => {
      askForTick();
      run();
    };
    document.addEventListener("visibilitychange", askForTick);
    askForTick();
  } catch (_) {
    // With no worker, a hidden page sends nothing, and the server tells the table that the camera is off.
  }
}
