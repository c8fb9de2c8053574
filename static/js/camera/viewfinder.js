// Draws the frame and the card's outline over the live picture, and the words and controls beside it.

import { element, h } from "../lib/dom.js";
import { update } from "../lib/state.js";
import { t } from "../lib/words.js";
import { button, mainButton, menu } from "../parts/controls.js";
import { frame, frameBox, lastOpened, moveFrame, video } from "./device.js";
import { aim, camera, deviceFault, pickDevice, start } from "./watching.js";

export function hasLivePicture() {
  return !camera.ended && !deviceFault();
}

export function overlay() {
  const { videoWidth: width, videoHeight: height } = video;
  if (!width || !hasLivePicture()) return null;
  const { left, top, side } = frameBox();
  const { outline = [], sure = false } = camera.preview || {};
  const points = outline.map(([x, y]) => `${left + x * side},${top + y * side}`).join(" ");
  return h(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    h("path.camera__outside", {
      d: `m0 0h${width}v${height}h-${width}zm${left} ${top}v${side}h${side}v-${side}z`,
    }),
    h("rect.camera__frame", { x: left, y: top, width: side, height: side }),
    points && h("polygon.camera__outline", { points, class: { "is-sure": sure } }),
  );
}

export function panel() {
  if (camera.ended) return h("p.camera__fault.warning", { role: "alert" }, camera.ended);
  if (deviceFault())
    return [
      h("p.camera__fault.warning", { role: "alert" }, deviceFault()),
      mainButton(t("Try again"), start),
      deviceMenu(""),
    ];
  const { preview, aiming, sendingFault } = camera;
  const advice = sendingFault || (preview && preview.advice);
  const usual = aiming
    ? t("Look down on the discard pile, with one card face up. Drag the frame onto it.")
    : t("Watching the pile. Leave this open, and just play.");
  return [
    h(
      "h2.camera__reads",
      { class: { "is-sure": preview && preview.sure } },
      preview ? preview.words : t("Looking…"),
    ),
    h("p.camera__advice", { role: "status", class: { warning: advice } }, advice || usual),
    aiming
      ? [
          sizeSlider(),
          deviceMenu(lastOpened.id),
          mainButton(t("Start watching"), () => aim(false), { key: "start" }),
        ]
      : button(t("Aim it again"), () => aim(true), { key: "aim" }),
    h("small", null, t("Only the frame leaves this page. It is never stored, or shown to anyone.")),
  ];
}

export function dragTheFrame() {
  /** @param {PointerEvent} pointer */
  const follow = ({ buttons, clientX, clientY }) => {
    if (!buttons || !camera.aiming || !video.videoWidth) return;
    const box = video.getBoundingClientRect();
    const scale = Math.min(box.width / video.videoWidth, box.height / video.videoHeight);
    moveFrame({
      x: 0.5 + (clientX - box.left - box.width / 2) / scale / video.videoWidth,
      y: 0.5 + (clientY - box.top - box.height / 2) / scale / video.videoHeight,
    });
    update();
  };
  Object.assign(element("picture"), { onpointerdown: follow, onpointermove: follow });
}

function sizeSlider() {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    moveFrame({ size: Number(target.value) });
    update();
  };
  return h(
    "label.camera__size",
    null,
    t("Frame size"),
    h("input", { type: "range", min: 0.2, max: 1, step: 0.02, value: frame.size, oninput }),
  );
}

/** @param {string} inUse The id of the camera that works, or "" if none does. */
function deviceMenu(inUse) {
  const label = t("Which camera");
  /** @type {[string, string][]} */
  const options = inUse ? camera.devices : [["", label], ...camera.devices];
  return camera.devices.length > 1 && menu(label, options, inUse, (id) => id && pickDevice(id));
}
