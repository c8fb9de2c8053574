import { Glances } from "/static/any/js/camera/glances.js";
import { same } from "./check.js";

/** Whether it is frozen and whether it is too slow, after runs of [count, gap in ms, has a new picture]. */
function after(...runs) {
  const glances = new Glances();
  let now = 0;
  for (const [count, gap, isNew] of runs)
    for (let each = 0; each < count; each++) glances.note((now += gap), isNew);
  return [glances.isFrozen, glances.isTooSlow];
}

export function onlyALastingFreezeOrSlownessCounts() {
  same(after([70, 80, false]), [true, false]);
  same(after([70, 80, false], [1, 80, true]), [false, false]);
  same(after([6, 1000, true]), [false, true]);
  same(after([6, 1000, true], [1, 80, true]), [false, false]);
  same(after([9, 80, true], [1, 3600000, false], [9, 80, false]), [false, false]);
}
