import { h } from "../lib/dom.js";
import { guarded } from "../lib/taps.js";
import { widthOf } from "../lib/words.js";

// How many letters fit. More than the first take the strip's whole width.
const [BESIDE_THE_BUTTONS, FOUR_LINES] = [48, 150];

/**
 * Something that is asked of this player. It grows until every word is in sight.
 * @param {string} key @param {string} look A unit, or "quiet", with any further classes.
 * @param {string} headline @param {string} detail @param {Content} [action]
 */
export function strip(key, look, headline, detail, action) {
  return h(
    `div.strip.unit-${look}`,
    {
      key,
      class: {
        "strip--long": widthOf(detail) > BESIDE_THE_BUTTONS,
        "strip--longest": widthOf(detail) > FOUR_LINES,
      },
      ...(action && guarded(key)),
    },
    h("strong", null, headline),
    h("small", null, detail),
    action && h("div.strip__buttons", null, action),
  );
}
