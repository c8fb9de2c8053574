// A spare phone opens this page. On the host's computer, the dashboard shows it in an iframe.

import { video } from "../camera/device.js";
import { dragTheFrame, hasLivePicture, overlay, panel } from "../camera/viewfinder.js";
import { aim, camera, deviceFault, keepWatching, start } from "../camera/watching.js";
import { stayAwake } from "../lib/awake.js";
import { element, render } from "../lib/dom.js";
import { started } from "../lib/page.js";
import { onRedraw, redraw } from "../lib/redraw.js";
import { ignoreDoubleTaps } from "../lib/taps.js";

/** @returns {import("../host/own-camera.js").CameraState} */
function cameraState() {
  if (camera.ended) return "ended";
  if (deviceFault()) return "faulty";
  return camera.aiming ? "aiming" : "watching";
}

onRedraw(() => {
  render(element("overlay"), overlay());
  render(element("panel"), panel());
  document.body.classList.toggle("has-no-picture", !hasLivePicture());
  if (parent !== window) parent.postMessage({ cameraState: cameraState() }, location.origin);
});
video.addEventListener("resize", redraw);
window.addEventListener("hashchange", () => location.reload()); // A new code was scanned into this tab.
window.addEventListener("message", ({ source, data }) => source === parent && data === "aim" && aim(true));
ignoreDoubleTaps();
dragTheFrame();
keepWatching();
stayAwake();
redraw();
start();
started();
