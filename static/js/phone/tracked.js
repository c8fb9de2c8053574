// The phone at a table that reports every card.

import { h } from "../lib/dom.js";
import { catalog } from "../lib/page.js";
import { range } from "../lib/range.js";
import { redraw } from "../lib/redraw.js";
import { t } from "../lib/words.js";
import { cardFace, cardName, cardWith, COLORS, colorShape, faceGlyph } from "../parts/card.js";
import { directionIcon, directionName } from "../parts/icon.js";
import { askRoundEnd } from "../parts/round-end.js";
import { cardsHeld, playersOf } from "../parts/seat.js";
import { countdown } from "../parts/timer.js";
import { correctCount, correctDirection, correctTop, correctTurn } from "./corrections.js";
import { whoseTurn } from "./glance.js";
import { notice } from "./notice.js";
import { picker, pose, whichColor, whichSeat } from "./picker.js";
import { forSubject, fromMe, lastReport, nameChip, namedSeat, report, subjectOf } from "./reports.js";

const MOST_DRAWN = 30;

/** @type {string | null} A colour picked for the next card. Without one it is the colour in force. */
let pickedColor = null;

/** @param {View} view */
export function trackedScreen(view) {
  return [
    seats(view),
    table(view),
    lastReport(view),
    notice(view),
    picker(view),
    keypad(view),
    actions(view),
  ];
}

/** @param {View} view */
function seats(view) {
  const pairs = fromMe(view).map((seat) => {
    const label = t("{name}: {cards}. Correct it", { name: seat.name, cards: cardsHeld(seat.cards || 0) });
    const count = h(
      "button.pair__count",
      { "aria-label": label, onclick: () => correctCount(seat) },
      seat.cards,
    );
    return h(
      "div.pair",
      { key: seat.id, class: { "is-turn": seat.id === view.turn } },
      nameChip(view, seat),
      count,
    );
  });
  return h("div.phone__seats.scrolls", { role: "group", "aria-label": t("Who the report is for") }, pairs);
}

/** @param {View} view */
function table(view) {
  if (!view.top)
    return h("h2.phone__glance.glance__prompt", null, t("Deal, flip a card, and tap it in below"));
  const title = whoseTurn(view);
  return h(
    "div.phone__glance",
    null,
    h(
      "button.top-card",
      {
        "aria-label": t("Top card: {card}. Correct it", { card: cardName(view.top) }),
        onclick: () => correctTop(view),
      },
      cardFace(view.top, view.color),
    ),
    h(
      "button.glance__turn",
      { class: { long: title.length > 16 }, title: t("Correct the turn"), onclick: () => correctTurn(view) },
      title,
    ),
    Boolean(view.pending) && h("b.pending", null, `+${view.pending}`),
    countdown(view, view.round_timer),
    h(
      "button.button.button--icon",
      {
        "aria-label": t("Play runs {direction}. Correct it", { direction: directionName(view.direction) }),
        onclick: correctDirection,
      },
      directionIcon(view.direction),
    ),
  );
}

/** @param {View} view */
function keypad(view) {
  const color = pickedColor || view.color;
  /** @param {string} card */
  const reportCard = (card) => {
    pickedColor = null;
    if (view.top) forSubject(view, (player) => report({ type: "play", card, player }));
    else report({ type: "flip", card });
  };
  const colors = COLORS.map((each) => {
    const onclick = () => {
      pickedColor = each;
      redraw();
    };
    return h(
      `button.swatch.is-${each}`,
      { "aria-label": catalog.colors[each].label, "aria-pressed": each === color, onclick },
      colorShape(each),
    );
  });
  const faces = catalog.kinds
    .filter((kind) => !kind.wild)
    .map(({ face, label }) => {
      const inColor = (/** @type {string} */ chosen) => reportCard(cardWith(chosen, face));
      const onclick = () => (color ? inColor(color) : pose(whichColor(t("Which colour?"), inColor)));
      return h(
        `button.key.is-${color || "wild"}`,
        { "aria-label": color ? cardName(cardWith(color, face)) : label, onclick },
        faceGlyph(face),
      );
    });
  const wilds = view.rules.wilds.map((card) =>
    h(
      "button.key.key--wild",
      { "aria-label": cardName(card), onclick: () => reportCard(card) },
      colorShape("wild"),
      faceGlyph(catalog.cards[card].face),
    ),
  );
  return h(
    "div.phone__pad.keypad",
    null,
    h("div.keypad__colors", { role: "group", "aria-label": t("Colour") }, colors),
    h("div.keypad__faces", { class: { "keypad__faces--crowded": wilds.length > 2 } }, faces, wilds),
  );
}

/** @param {View} view */
function actions(view) {
  /** @param {string} kind @param {string} label @param {() => unknown} onclick */
  const action = (kind, label, onclick) =>
    h(`button.action.action--${kind}.is-ready`, { key: kind, onclick }, label);
  const reporting = (/** @type {"draw" | "uno" | "challenge"} */ type) => (/** @type {string} */ player) =>
    report({ type, player });
  const askCount = (/** @type {string} */ player) => {
    const options = range(1, MOST_DRAWN).map((count) => ({
      label: count,
      pick: () => report({ type: "draw", count, player }),
    }));
    pose({ title: t("How many cards?"), layout: "numbers", options });
  };
  const caught = (/** @type {string} */ target) => report({ type: "catch", target });
  const tapCatch = () => {
    const target = namedSeat();
    if (target) caught(target);
    else pose(whichSeat(t("Who missed UNO?"), playersOf(view), caught));
  };
  // By the time of a call the turn has moved on, so it is yours, or a shared tablet has to ask.
  const tapUno = () => forSubject(view, reporting("uno"), namedSeat() || (view.you ? view.you.seat : null));
  const owes = Boolean(view.pending) && view.turn === subjectOf(view);
  const inDrawsPlace = [
    action("draw", owes ? t("Take {count}", { count: Number(view.pending) }) : t("Draw"), () =>
      forSubject(view, owes ? reporting("draw") : askCount),
    ),
    owes &&
      view.accused &&
      action("challenge", t("Challenge"), () => forSubject(view, reporting("challenge"))),
  ];
  return h(
    "div.phone__actions",
    null,
    h("div.actions__draw", null, inDrawsPlace),
    h("button.action.action--end", { onclick: () => askRoundEnd(namedSeat()) }, t("Round over")),
    action("catch", t("Catch"), tapCatch),
    action("uno", t("UNO!"), tapUno),
  );
}
