// Opens this device's camera, and crops its picture to the frame. Only the frame ever leaves the page.

import { element } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";

export const video = /** @type {HTMLVideoElement} */ (element("video"));

/** The square that holds the pile. `x` and `y` are its centre, and `size` is a share of the shorter side. */
export const frame = recall("camera-frame", { x: 0.5, y: 0.5, size: 0.8 });

/** The camera that was opened last. It is still known after it has been unplugged. */
export const lastOpened = { id: "", name: "" };

/** @type {MediaStreamTrack | null} */
let track = null;
let lastVideoTime = -1;

/**
 * Chromium ignores a camera's id unless it is `exact`, so falling back takes a request for each choice.
 * @param {string} id
 * @returns {MediaTrackConstraints[]} That camera, or else a rear one, or else any.
 */
export function thisOrAnother(id) {
  return [...(id ? onlyThis(id) : []), { facingMode: { exact: "environment" } }, {}];
}

/** @param {string} id @returns {MediaTrackConstraints[]} */
export function onlyThis(id) {
  return [{ deviceId: { exact: id } }];
}

/**
 * @param {MediaTrackConstraints[]} choices The first that exists is opened.
 * @param {() => void} onLost Runs if the camera is later unplugged, or its permission withdrawn.
 * @returns {Promise<string>} Why no camera opened, or "" if one did.
 */
export async function openDevice(choices, onLost) {
  closeDevice(); // A phone can have only one of its cameras open.
  if (!navigator.mediaDevices) return t("This browser gives no camera to this address. Scan the code again.");
  for (const choice of choices) {
    try {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { ...choice, width: 1280, height: 720 },
      });
      [track] = stream.getVideoTracks();
      track.onended = onLost;
      Object.assign(lastOpened, { id: track.getSettings().deviceId || "", name: track.label });
      video.srcObject = stream;
      // This would wait for ever for a camera that gives no picture. `Glances` notices that instead.
      video.play().catch(() => {});
      return "";
    } catch (error) {
      const { name } = /** @type {Error} */ (error);
      if (/^NotAllowed/.test(name)) return t("Allow the camera in the browser's settings for this page.");
      if (!/^(NotFound|Overconstrained)/.test(name))
        return t("The camera didn't start. Another app may be using it.");
    }
  }
  return t("No camera was found here. Plug one in, or use a spare phone.");
}

export function closeDevice() {
  if (track) track.stop();
  track = null;
}

export function isOpen() {
  return Boolean(track && track.readyState === "live" && !video.paused);
}

/** A locked phone keeps showing its last picture, which must not be sent as the pile. */
export function hasNewPicture() {
  const isNew = video.currentTime !== lastVideoTime;
  lastVideoTime = video.currentTime;
  return isNew && isOpen() && Boolean(track && !track.muted) && video.videoWidth > 0;
}

/** @returns {Promise<[string, string][]>} Each camera's id and name. Without permission, there are none. */
export async function listDevices() {
  const devices = navigator.mediaDevices ? await navigator.mediaDevices.enumerateDevices() : [];
  return devices
    .filter(({ kind, label }) => kind === "videoinput" && label)
    .map(({ deviceId, label }) => [deviceId, label]);
}

/** @param {Partial<typeof frame>} change */
export function moveFrame(change) {
  remember("camera-frame", Object.assign(frame, change));
}

/** The frame in the picture's pixels, moved to lie wholly inside the picture. */
export function frameBox() {
  const { videoWidth: width, videoHeight: height } = video;
  const side = frame.size * Math.min(width, height);
  /** @param {number} share @param {number} whole */
  const edge = (share, whole) => Math.max(0, Math.min(whole - side, share * whole - side / 2));
  return { left: edge(frame.x, width), top: edge(frame.y, height), side };
}

/** @param {number} size @returns {() => CanvasRenderingContext2D} Draws the frame as it is now. */
export function frameDrawer(size) {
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

/** `toBlob` is no use here: in a hidden tab, Chromium makes it wait a second. @param {HTMLCanvasElement} canvas */
export function asJpeg(canvas) {
  const bytes = atob(canvas.toDataURL("image/jpeg", 0.85).split(",")[1]);
  return new Blob([new Uint8Array(bytes.length).map((_, at) => bytes.charCodeAt(at))], {
    type: "image/jpeg",
  });
}
