// Keeps the camera open, glances at the pile, and sends its picture to be read.

import { post } from "../lib/api.js";
import { page } from "../lib/page.js";
import { change, update } from "../lib/state.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import {
  asJpeg,
  closeDevice,
  frameDrawer,
  hasNewPicture,
  isOpen,
  lastOpened,
  listDevices,
  onlyThis,
  openDevice,
  thisOrAnother,
} from "./device.js";
import { GLANCE_MS, Glances } from "./glances.js";
import { Stillness } from "./stillness.js";
import { repeatEvenWhileHidden } from "./timer.js";

const PREVIEW_EVERY_MS = 400;
const RETRY_MS = 1000;
const [THUMBNAIL_SIDE, PICTURE_SIDE] = [48, 384];
const FINAL_REFUSALS = ["unknown_key", "unknown_party", "party_deleted"];

const key = location.hash.slice(1);
const [drawThumbnail, drawPicture] = [frameDrawer(THUMBNAIL_SIDE), frameDrawer(PICTURE_SIDE)];

export const camera = {
  aiming: recall("camera-aimed", "") !== key,
  /** @type {Preview | null} */
  preview: null,
  /** @type {[string, string][]} */
  devices: [],
  sendingFault: "",
  /** Why the server takes no more pictures from this page, or "" while it does. */
  ended: "",
  stillness: new Stillness(),
  glances: new Glances(),
  maySendAt: 0,
  isOpening: false,
  isPickWaiting: false, // A camera was picked while another was opening.
  openingFault: "",
  isLost: false,
};

/** Why the camera gives no pictures, or "" if it does. */
export function deviceFault() {
  if (camera.isLost || camera.glances.isFrozen)
    return t("The camera stopped. It may be unplugged, or blocked in the browser.");
  return camera.openingFault;
}

/** @param {boolean} aiming */
export function aim(aiming) {
  camera.aiming = aiming;
  remember("camera-aimed", aiming ? "" : key);
  // The name is kept rather than the id, since a browser may give new ids at every page load.
  remember("camera-aimed-device", aiming ? "" : lastOpened.name);
  camera.stillness.forgetLastSent();
  update();
}

/** @param {string} id */
export function pickDevice(id) {
  remember("camera-device", id);
  camera.isPickWaiting = true;
  aim(true);
  start();
}

/** Opens the camera that was picked, or another if that one is gone. */
export async function start() {
  if (camera.isOpening || camera.ended) return;
  const [formerId, aimedName] = [lastOpened.id, recall("camera-aimed-device", "")];
  camera.isPickWaiting = false;
  camera.openingFault = await open(thisOrAnother(recall("camera-device", "")));
  camera.isLost = false;
  // Another camera points somewhere else, perhaps at the host's face. It has to be aimed before it reports.
  const isAnother = (formerId && formerId !== lastOpened.id) || (aimedName && aimedName !== lastOpened.name);
  if (!camera.openingFault && !camera.aiming) aim(Boolean(isAnother));
  afterOpening();
}

export function keepWatching() {
  repeatEvenWhileHidden(glance, GLANCE_MS);
  document.addEventListener("visibilitychange", resume);
  if (navigator.mediaDevices) navigator.mediaDevices.ondevicechange = () => resume().then(showDevices);
}

/** Runs when a phone is unlocked or a cable goes in. It opens the same camera again, if it can. */
async function resume() {
  if (document.hidden || camera.isOpening || camera.ended || (isOpen() && !camera.glances.isFrozen)) return;
  if (!lastOpened.id || camera.openingFault) return start();
  camera.isLost = Boolean(await open(onlyThis(lastOpened.id)));
  afterOpening();
}

/** @param {MediaTrackConstraints[]} choices @returns {Promise<string>} Why none opened, or "". */
async function open(choices) {
  camera.isOpening = true;
  const fault = await openDevice(choices, () => change(camera, { isLost: true }));
  if (camera.ended) closeDevice(); // The host stopped it while it opened.
  [camera.isOpening, camera.glances, camera.preview] = [false, new Glances(), null];
  return fault;
}

function afterOpening() {
  update();
  showDevices();
  if (camera.isPickWaiting) start();
}

async function showDevices() {
  change(camera, { devices: await listDevices() });
}

function glance() {
  if (camera.ended || camera.isOpening) return;
  const [now, isNew, wasFrozen] = [performance.now(), hasNewPicture(), camera.glances.isFrozen];
  if (!camera.openingFault) camera.glances.note(now, isNew);
  if (camera.glances.isFrozen !== wasFrozen) update();
  // This tells the table nothing. It only finds out whether the host has stopped or replaced this camera.
  if (deviceFault() && now >= camera.maySendAt) send(false, "aiming", RETRY_MS);
  // Some browsers slow a hidden tab's worker too. Sending nothing gives the table its keypad back.
  if (!isNew || (document.hidden && camera.glances.isTooSlow)) return;
  camera.stillness.note(drawThumbnail().getImageData(0, 0, THUMBNAIL_SIDE, THUMBNAIL_SIDE).data, now);
  if (now < camera.maySendAt) return;
  if (camera.aiming) return void send(true, "aiming", PREVIEW_EVERY_MS);
  const due = camera.stillness.takeDue(now);
  if (due) send(due.picture, `stirred=${due.stirred.toFixed(1)}`, 0);
}

/** @param {boolean} withPicture @param {string} query @param {number} pauseMs Before the next may be sent. */
async function send(withPicture, query, pauseMs) {
  camera.maySendAt = Infinity;
  try {
    const picture = withPicture ? asJpeg(drawPicture().canvas) : new Blob();
    camera.preview = await post(`parties/${page.code}/pictures?${query}`, picture, key);
    camera.sendingFault = "";
  } catch (error) {
    const { reason, message } = /** @type {Error & {reason?: string}} */ (error);
    [camera.preview, camera.sendingFault, pauseMs] = [null, message, RETRY_MS];
    camera.stillness.forgetLastSent();
    if (FINAL_REFUSALS.includes(reason || "")) {
      camera.ended = message;
      closeDevice();
    }
  }
  change(camera, { maySendAt: performance.now() + pauseMs });
}
