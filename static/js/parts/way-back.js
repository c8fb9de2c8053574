// Links to the parties that this browser has been at, for as long as the server keeps them.

import { post } from "../lib/api.js";
import { element, h, render } from "../lib/dom.js";
import { isSmallScreen } from "../lib/screen-size.js";
import { forgetVisit, visits, visitTo } from "../lib/storage.js";
import { t } from "../lib/words.js";

/** Back shows a page as it was left, so this runs each time that it is shown. */
export function offerWaysBack() {
  window.addEventListener("pageshow", async () => {
    draw();
    const codes = visits().map(({ code }) => code);
    const stored = codes.length ? await post("visits", { codes }).catch(() => codes) : [];
    codes.filter((code) => !stored.includes(code)).forEach(forgetVisit);
    draw();
  });
}

/** A phone has no room for the dashboard, and a shared screen no use. @param {string} code */
export function pageOf(code) {
  const { hostKey, seatless, demo } = visitTo(code);
  if (demo) return `/demo/${code}`;
  return hostKey && !isSmallScreen() && !seatless ? `/tv/${code}` : `/${code}`;
}

function draw() {
  const links = visits().map(({ code }) =>
    h("a.button", { href: pageOf(code) }, t("Back to party {code}", { code })),
  );
  const [latest, ...earlier] = links;
  const folded = h(
    "details",
    null,
    h("summary.button", null, t("Earlier parties")),
    h("div.stack", null, earlier),
  );
  render(element("resume"), latest);
  render(element("earlier"), earlier.length > 0 && folded);
}
