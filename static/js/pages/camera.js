// A spare phone opens this page. On the host's computer, the dashboard shows it in an iframe.

import { frame, lastOpened, video } from "../camera/device.js";
import { dragTheFrame, hasLivePicture, overlay, panel } from "../camera/viewfinder.js";
import { aim, camera, deviceFault, keepWatching, start } from "../camera/watching.js";
import { stayAwake } from "../lib/awake.js";
import { element, render } from "../lib/dom.js";
import { started } from "../lib/page.js";
import { onUpdate, state, update } from "../lib/state.js";
import { ignoreDoubleTaps } from "../lib/taps.js";

/** @returns {CameraState} */
function cameraState() {
  if (camera.ended) return "ended";
  if (deviceFault()) return "faulty";
  return camera.aiming ? "aiming" : "watching";
}

function drawCamera() {
  render(element("overlay"), overlay());
  render(element("panel"), panel());
  document.body.classList.toggle("has-no-picture", !hasLivePicture());
}

Object.assign(state, { camera, frame, lastOpened });
const tellDashboard = () =>
  parent !== window && parent.postMessage({ cameraState: cameraState() }, location.origin);
onUpdate({ drawing: [drawCamera], after: [tellDashboard] });
video.addEventListener("resize", update);
window.addEventListener("hashchange", () => location.reload()); // A new code was scanned into this tab.
window.addEventListener("message", ({ source, data }) => source === parent && data === "aim" && aim(true));
ignoreDoubleTaps();
dragTheFrame();
keepWatching();
stayAwake();
update();
start();
started();
