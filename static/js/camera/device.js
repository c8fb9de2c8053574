// This device's camera, and the square of its picture that holds the pile. Nothing else leaves the page.

import { element } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";

export const video = /** @type {HTMLVideoElement} */ (element("video"));

/** Its centre as shares of the picture, and its side as a share of the shorter one. */
export const frame = recall("camera-frame", { x: 0.5, y: 0.5, size: 0.8 });

/** @type {MediaStreamTrack | null} */
let track = null;
let lastTime = -1;

/** @returns {Promise<string>} Why it didn't open, if it didn't. */
export async function openLens() {
  closeLens();
  if (!navigator.mediaDevices) return t("This browser gives no camera to this address. Scan the code again.");
  const deviceId = recall("camera-device", "");
  const wanted = deviceId ? { deviceId } : { facingMode: "environment" };
  try {
    const stream = await navigator.mediaDevices.getUserMedia({
      video: { ...wanted, width: 1280, height: 720 },
    });
    closeLens();
    [track] = stream.getVideoTracks();
    video.srcObject = stream;
    await video.play();
    return "";
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    if (/^NotAllowed/.test(name)) return t("Allow the camera in the browser's settings for this page.");
    if (/^NotFound/.test(name)) return t("No camera was found here. Plug one in, or use a spare phone.");
    return t("The camera didn't start. Another app may be using it.");
  }
}

export function closeLens() {
  if (track) track.stop();
  track = null;
}

export function isOpen() {
  return Boolean(track && track.readyState === "live" && !video.paused);
}

/** A locked phone leaves the last picture standing, which must not pass for the pile. */
export function hasNewPicture() {
  const isNew = video.currentTime !== lastTime;
  lastTime = video.currentTime;
  return isNew && isOpen() && Boolean(track && !track.muted) && video.videoWidth > 0;
}

/** @returns {Promise<[string, string][]>} Each one's id and name. */
export async function lenses() {
  const devices = navigator.mediaDevices ? await navigator.mediaDevices.enumerateDevices() : [];
  return devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId, label }) => [deviceId, label]);
}

export function lensInUse() {
  return (track && track.getSettings().deviceId) || "";
}

/** @param {Partial<typeof frame>} change */
export function moveFrame(change) {
  remember("camera-frame", Object.assign(frame, change));
}

/** In the picture's pixels, and wholly inside it. */
export function frameBox() {
  const { videoWidth: width, videoHeight: height } = video;
  const side = frame.size * Math.min(width, height);
  /** @param {number} share @param {number} whole */
  const edge = (share, whole) => Math.max(0, Math.min(whole - side, share * whole - side / 2));
  return { left: edge(frame.x, width), top: edge(frame.y, height), side };
}

/** @param {number} size @returns {() => CanvasRenderingContext2D} Draws the frame as it is now. */
export function framed(size) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.imageSmoothingQuality = "medium";
  return () => {
    const { left, top, side } = frameBox();
    context.drawImage(video, left, top, side, side, 0, 0, size, size);
    return context;
  };
}
