// The band under the table: a drink, the deal's rules, a notice, or else what just happened.

import { claimPrompt } from "../host/claims.js";
import { h } from "../lib/dom.js";
import { state } from "../lib/state.js";
import { t } from "../lib/words.js";
import { calls } from "../parts/calls.js";
import { addressAndCode, qrCode } from "../parts/invite.js";
import { latestNews } from "../parts/latest-news.js";
import { noticeOf } from "../parts/notices.js";
import { rulesInForce, typedRulesNote } from "../parts/rules-in-force.js";
import { typedNote } from "../parts/typed.js";
import { loggedBy } from "../reports/logged-by.js";
import { trackingQuestion } from "./camera.js";
import { isBig, MOST_RULES_AT_THE_DEAL } from "./director.js";

const MOST_CALLS = 3;

/** The table draws back to make room for these. @param {News | undefined} item */
export function isTall(item) {
  return Boolean(item && (item.deal || isBig(item.drinks || [])));
}

/** @param {View} view @param {News | undefined} item */
export function band(view, item) {
  const question = claimPrompt(view) || trackingQuestion(view);
  const isLoud = item && (item.drinks || item.deal);
  return h(
    "section.band",
    { "aria-label": t("What just happened"), class: { "band--tall": isTall(item) } },
    item && item.drinks
      ? tableCalls(view, item.drinks)
      : item && item.deal
        ? deal(view, item.deal)
        : news(view, item),
    question ? h("div.band__question", null, question) : !isLoud && wayIn(view),
  );
}

/** @param {View} view @param {DrinkLine[]} drinks */
export function tableCalls(view, drinks) {
  return calls(view, drinks, MOST_CALLS);
}

/** @param {View} view @param {News | undefined} item */
export function news(view, item) {
  const line = latestNews(view);
  const notice = noticeOf(item);
  const words = notice || (line && (line.by ? loggedBy(line.text, line.by) : line.text));
  const note = typedNote(view, !notice && line && line.typed);
  return h("div.news.fits", { class: { "news--notice": notice } }, h("p", null, words, note));
}

/** For a latecomer. @param {View} view */
export function wayIn({ locked }) {
  return !locked && h("div.way-in", null, addressAndCode(), qrCode());
}

/** @param {View} view @param {FeedLine} line */
function deal(view, { text, detail }) {
  const content = [
    h("h2", null, text),
    rulesInForce(view, MOST_RULES_AT_THE_DEAL, state.news.shownAt),
    typedRulesNote(view),
    detail && h("p.deal__changes", null, detail),
  ];
  return h("div.deal.fits", null, h("div", null, content));
}
