// A spare phone opens this page. On the host's computer it lies in a frame of the dashboard.

import { video } from "../camera/device.js";
import { dragTheFrame, overlay, panel } from "../camera/viewfinder.js";
import { aim, camera, keepWatching, start } from "../camera/watching.js";
import { stayAwake } from "../lib/awake.js";
import { element, render } from "../lib/dom.js";
import { started } from "../lib/page.js";
import { onRedraw, redraw } from "../lib/redraw.js";
import { ignoreDoubleTaps } from "../lib/taps.js";

onRedraw(() => {
  render(element("overlay"), overlay());
  render(element("panel"), panel());
  video.hidden = Boolean(camera.ended);
  const needsAttention = camera.aiming || Boolean(camera.lensFault);
  if (parent !== window)
    parent.postMessage({ needsAttention, ended: Boolean(camera.ended) }, location.origin);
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
