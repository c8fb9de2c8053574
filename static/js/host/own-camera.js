// This computer's camera. Its page is in an iframe, which covers the screen while it is aimed or has a fault.

import { element, h, render } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { send } from "../lib/party.js";
import { change, state } from "../lib/state.js";
import { noteVisit, visitTo } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { button } from "../parts/controls.js";

/** @type {HTMLElement | null} */
let layer = null;

export function hasOwnCamera() {
  return Boolean(visitTo(page.code).cameraKey);
}

/** @param {string | undefined} cameraKey */
export function useOwnCamera(cameraKey) {
  noteVisit(page.code, { cameraKey });
  change(state, { ownCamera: cameraKey ? "aiming" : "ended" });
}

export function aimOwnCamera() {
  const inside = iframeWindow();
  if (inside) inside.postMessage("aim", location.origin);
}

/** @param {View} view */
export function drawOwnCamera(view) {
  const key = view.camera && visitTo(page.code).cameraKey;
  if (!key && !layer) return;
  const needsAttention = state.ownCamera === "aiming" || state.ownCamera === "faulty";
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
          h("h2", null, state.ownCamera === "faulty" ? t("Camera") : t("Aim the camera")),
          button(t("Stop the camera"), stop),
        ),
        h("iframe", { src: `/camera/${page.code}#${key}`, title: t("Camera"), allow: "camera" }),
      ),
  );
}

function newLayer() {
  window.addEventListener("message", ({ source, data }) => {
    if (source !== iframeWindow() || !data.cameraState || data.cameraState === state.ownCamera) return;
    if (data.cameraState === "ended") useOwnCamera(undefined);
    else change(state, { ownCamera: data.cameraState });
  });
  return document.body.appendChild(document.createElement("div"));
}

function iframeWindow() {
  const iframe = layer && layer.querySelector("iframe");
  return iframe && iframe.contentWindow;
}
