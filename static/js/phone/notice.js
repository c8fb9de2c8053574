// The strip that says what was just asked of you. It blocks nothing.

import { h } from "../lib/dom.js";
import { send } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { button, mainButton } from "../parts/controls.js";
import { icon } from "../parts/icon.js";
import { askRoundEnd } from "../parts/round-end.js";
import { nameOf, seatOf } from "../parts/seat.js";
import { pose, whichSeat } from "./picker.js";

const FRESH_MS = 30000;
const FITS_IN_STRIP = 64;

let freshRevision = 0;
let fade = 0;

/** @param {View} view @param {View} before @returns The drink that has just been asked of you, if any. */
export function newDrink(view, before) {
  const drink = view.you && view.you.drink;
  return drink && drink.revision > before.revision ? drink : null;
}

/** @param {View} view @param {FeedLine[]} _ @param {View} before */
export function freshenDrink(view, _, before) {
  const drink = newDrink(view, before);
  if (!drink) return;
  const set = (/** @type {number} */ revision) => {
    freshRevision = revision;
    redraw();
  };
  set(drink.revision);
  clearTimeout(fade);
  fade = setTimeout(() => set(0), FRESH_MS);
}

/** @param {View} view */
export function notice(view) {
  return h(
    "div.phone__notice",
    null,
    pickToMake(view) || comeBack(view) || roundEnd(view) || drinkNews(view),
  );
}

/** @param {View} view */
function pickToMake(view) {
  const [pick] = view.picks || [];
  if (!pick) return null;
  const give = (/** @type {string} */ target) => send({ type: "give", pick: pick.number, target });
  const targets = view.seats.filter((seat) => pick.targets.includes(seat.id));
  const stands = (/** @type {View} */ now) => (now.picks || []).some(({ number }) => number === pick.number);
  const choose = () => pose({ ...whichSeat(t("Who gets it?"), targets, give), stands });
  const who =
    view.you && view.you.seat === pick.seat
      ? t("You pick who gets it")
      : t("{name} picks who gets it", { name: nameOf(view, pick.seat) });
  return strip(
    `pick ${pick.number}`,
    "dare",
    t("Give: {amount}", { amount: pick.amount }),
    who,
    mainButton(t("Pick"), choose),
  );
}

/** @param {View} view */
function comeBack(view) {
  const me = view.you && seatOf(view, view.you.seat);
  if (!me || !(me.sitting_out || me.stand_in)) return null;
  const back = mainButton(t("I'm back"), () => send({ type: "sit_out", on: false }));
  return strip(
    "back",
    "quiet",
    me.stand_in ? t("A bot is playing for you") : t("You're sitting out"),
    "",
    back,
  );
}

/** @param {View} view */
function roundEnd(view) {
  if (!view.ending || !view.ending.ask || !(view.you || view.host)) return null;
  const { winner } = view.ending;
  const why = winner
    ? t("It looks like {name} won", { name: nameOf(view, winner) })
    : t("The fewest cards win");
  return strip(
    "ending",
    "dare",
    t("Is the round over?"),
    why,
    mainButton(t("Yes"), () => askRoundEnd()),
  );
}

/** @param {View} view */
function drinkNews({ you, feed }) {
  const mine = you && you.drink;
  // A drink that includes you is told only as your own pace has it.
  const theirs = feed.filter((line) => line.callout && !(you && (line.seats || []).includes(you.seat))).pop();
  const fresh = mine && mine.revision === freshRevision;
  if (theirs && theirs.callout && !fresh && (!mine || theirs.revision > mine.revision)) {
    const { tone, who, amount, why, words } = theirs.callout;
    return strip(
      `theirs ${theirs.seats}`,
      "quiet",
      t("For {who}", { who }),
      `${amount} · ${tone === "dare" ? words : why}`,
    );
  }
  if (!mine) return null;
  const pass = fresh && mine.tone !== "water" && button(t("No thanks"), () => send({ type: "pass_drink" }));
  const detail = [mine.words, mine.why].filter(Boolean).join(" · ");
  return strip(
    `mine ${mine.revision}`,
    fresh ? mine.tone : "quiet",
    fresh ? mine.amount : t("Earlier: {amount}", { amount: mine.amount }),
    detail,
    pass,
  );
}

/** @param {string} key @param {Tone | "quiet"} tone @param {string} headline @param {string} detail @param {Content} [action] */
function strip(key, tone, headline, detail, action) {
  const long = detail.length > FITS_IN_STRIP;
  const readAll = () => openSheet({ title: headline, body: () => h("p", null, detail) });
  const words = [
    h("strong", null, headline),
    h(
      "small",
      null,
      long ? t("{beginning}… (more)", { beginning: detail.slice(0, FITS_IN_STRIP - 12) }) : detail,
    ),
  ];
  return h(
    `div.strip.tone-${tone}`,
    { key },
    tone !== "quiet" && icon(tone),
    long ? h("button.strip__words", { onclick: readAll }, words) : h("div.strip__words", null, words),
    action,
  );
}
