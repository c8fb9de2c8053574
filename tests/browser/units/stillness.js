import { Stillness } from "/static/any/js/camera/stillness.js";
import { same } from "./check.js";

/** Plays a film of one grey level every 100 ms, and lists what is sent after the first picture. */
function sent(greys) {
  const stillness = new Stillness();
  const all = greys.map((grey, frame) => {
    stillness.note(new Uint8ClampedArray(400).fill(grey), frame * 100);
    const due = stillness.takeDue(frame * 100);
    return due && [frame * 100, due.picture, due.stirred];
  });
  return all.filter(Boolean).slice(1);
}

const held = (grey, frames) => Array(frames).fill(grey);
const flickering = (frames) => held(0, frames).map((_, frame) => (frame % 2) * 200);

export function aPictureGoesOnceTheHandHasLeft() {
  same(sent([...held(100, 10), ...flickering(6), ...held(100, 10)]), [[1900, true, 0.6]]);
}

export function aStillPileIsSentEveryTwoSeconds() {
  same(sent(held(100, 45)), [
    [2300, true, 0],
    [4300, true, 0],
  ]);
}

export function whileThingsMoveNoPictureGoes() {
  same(sent([...held(100, 10), ...flickering(30)]), [[3000, false, 0]]);
}

export function aSlowChangeCountsToo() {
  same(sent([...held(100, 5), 110, 120, 130, ...held(130, 5)]), [[1000, true, 0.1]]);
}
