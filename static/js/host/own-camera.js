// This computer's camera. Its page is in an iframe, which covers the screen while it is aimed or has a fault.

import { element, h, render } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { send } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { noteVisit, visitTo } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { button } from "../parts/controls.js";

/** @typedef {"aiming" | "watching" | "faulty" | "ended"} CameraState */

/** @type {HTMLElement | null} */
let layer = null;
/** @type {CameraState} As the page in the iframe last reported it. */
let state = "watching";

export function hasOwnCamera() {
  return Boolean(visitTo(page.code).cameraKey);
}

/** @param {string | undefined} cameraKey */
export function useOwnCamera(cameraKey) {
  noteVisit(page.code, { cameraKey });
  state = cameraKey ? "aiming" : "ended";
  redraw();
}

export function aimOwnCamera() {
  const inside = iframeWindow();
  if (inside) inside.postMessage("aim", location.origin);
}

/** @param {View} view */
export function drawOwnCamera(view) {
  const key = view.camera && visitTo(page.code).cameraKey;
  if (!key && !layer) return;
  const needsAttention = state === "aiming" || state === "faulty";
  element("app").hidden = Boolean(key && needsAttention);
  const stop = () => send({ type: "stop_camera" }).then(() => useOwnCamera(undefined));
  render(
    (layer = layer || newLayer()),
    key &&
      h(
        "aside.own-camera",
        { key, class: { "own-camera--away": !needsAttention }, "aria-label": t("Camera") },
        h(
          "div.own-camera__head",
          null,
          h("h2", null, state === "faulty" ? t("Camera") : t("Aim the camera")),
          button(t("Stop the camera"), stop),
        ),
        h("iframe", { src: `/camera/${page.code}#${key}`, title: t("Camera"), allow: "camera" }),
      ),
  );
}

function newLayer() {
  window.addEventListener("message", ({ source, data }) => {
    if (source !== iframeWindow() || !data.cameraState || data.cameraState === state) return;
    state = data.cameraState;
    if (state === "ended") useOwnCamera(undefined);
    redraw();
  });
  return document.body.appendChild(document.createElement("div"));
}

function iframeWindow() {
  const iframe = layer && layer.querySelector("iframe");
  return iframe && iframe.contentWindow;
}
