// Watches the pile, and sends its picture to be read.

import { post } from "../lib/api.js";
import { page } from "../lib/page.js";
import { redraw } from "../lib/redraw.js";
import { recall, remember } from "../lib/storage.js";
import { closeLens, framed, hasNewPicture, isOpen, lenses, openLens } from "./device.js";
import { Stillness } from "./stillness.js";

const GLANCE_MS = 80;
const AIMING_MS = 400;
const RETRY_MS = 1000;
const [SMALL, FULL] = [48, 384];
const FINAL = ["unknown_key", "unknown_party", "party_deleted"];

const key = location.hash.slice(1);
const [small, full] = [framed(SMALL), framed(FULL)];
const stillness = new Stillness();
let freeAt = 0;
let isOpening = false;

export const camera = {
  aiming: recall("camera-aimed", "") !== key,
  /** @type {Preview | null} */
  preview: null,
  /** @type {[string, string][]} */
  lenses: [],
  lensFault: "",
  sendingFault: "",
  /** Why this is no camera any more, if it isn't. */
  ended: "",
};

/** @param {boolean} aiming */
export function aim(aiming) {
  camera.aiming = aiming;
  remember("camera-aimed", aiming ? "" : key);
  stillness.forget();
  redraw();
}

export async function start() {
  if (isOpening || camera.ended) return;
  isOpening = true;
  camera.lensFault = await openLens();
  camera.lenses = await lenses();
  isOpening = false;
  redraw();
}

export function keepWatching() {
  setInterval(glance, GLANCE_MS);
  const reopen = () => document.hidden || isOpen() || start();
  document.addEventListener("visibilitychange", reopen);
  if (navigator.mediaDevices) navigator.mediaDevices.ondevicechange = reopen;
}

function glance() {
  if (camera.ended || !hasNewPicture()) return;
  const now = performance.now();
  stillness.watch(small().getImageData(0, 0, SMALL, SMALL).data, now);
  if (now < freeAt) return;
  const due = camera.aiming ? { picture: true, stirred: 0 } : stillness.take(now);
  if (due) send(due.picture, camera.aiming ? "aiming" : `stirred=${due.stirred.toFixed(1)}`);
}

/** @param {boolean} withPicture @param {string} query */
async function send(withPicture, query) {
  freeAt = Infinity;
  let rest = camera.aiming ? AIMING_MS : 0;
  try {
    const picture =
      withPicture && (await new Promise((done) => full().canvas.toBlob(done, "image/jpeg", 0.85)));
    camera.preview = await post(`parties/${page.code}/pictures?${query}`, picture || new Blob(), key);
    camera.sendingFault = "";
  } catch (error) {
    const { reason, message } = /** @type {Error & {reason?: string}} */ (error);
    [camera.preview, camera.sendingFault, rest] = [null, message, RETRY_MS];
    stillness.forget();
    if (FINAL.includes(reason || "")) {
      camera.ended = message;
      closeLens();
    }
  }
  freeAt = performance.now() + rest;
  redraw();
}
