// Seats round a table, in their real order.

import { h } from "../lib/dom.js";
import { countsCards, holdsCards } from "../lib/traits.js";
import { plural, t } from "../lib/words.js";
import { cardBack, cardFace, colorTag } from "../parts/card.js";
import { glass } from "../parts/glass.js";
import { directionIcon, directionName, icon } from "../parts/icon.js";
import { avatar, cardsHeld, colorOf, fittedName, stateOf, turnOf } from "../parts/seat.js";
import { countdown } from "../parts/timer.js";
import { bubble } from "./bubbles.js";

/** @param {View} view */
export function table(view) {
  const count = view.seats.length;
  const [size, eachSide] = count > 14 ? ["small", 3] : count > 8 ? ["medium", 2] : ["large", 1];
  const rest = count - 2 * Number(eachSide);
  const waiting = view.seats.slice();
  /** @type {[string, number][]} Clockwise. */
  const edges = [
    ["left", Number(eachSide)],
    ["top", Math.ceil(rest / 2)],
    ["right", Number(eachSide)],
    ["bottom", Math.floor(rest / 2)],
  ];
  return h(
    `section.table.table--${size}.is-${view.color || "wild"}`,
    { "aria-label": t("The table") },
    h("div.table__felt"),
    edges.map(([edge, seats]) =>
      h(
        `div.edge.edge--${edge}`,
        null,
        waiting.splice(0, seats).map((each) => seat(view, each)),
      ),
    ),
    h("div.table__middle", null, view.top ? piles(view, view.top) : [middleGlass(view), prompt(view)]),
  );
}

/** @param {View} view @param {Seat} each */
function seat(view, each) {
  const note = each.uno ? t("UNO!") : stateOf(each);
  const cards = each.cards !== null &&
    !each.out && { key: each.cards, role: "img", "aria-label": cardsHeld(each.cards) };
  return h(
    "div.seat",
    {
      key: each.id,
      "data-seat": each.id,
      class: { "is-turn": each.id === view.turn, "is-idle": each.out || each.away, "is-uno": each.uno },
      vars: { seat: colorOf(each) },
    },
    h("div.seat__top", null, avatar(each), cards && h("b.seat__cards", cards, each.cards)),
    view.glass && each.drops !== undefined && h("div.seat__glass", null, glass(each.drops, view.glass.size)),
    fittedName(each.name, 5.2),
    h(
      "p.seat__notes",
      null,
      each.wins > 0 &&
        h(
          "span",
          { role: "img", "aria-label": plural("{count} round won", "{count} rounds won", each.wins) },
          icon("trophy"),
          each.wins,
        ),
      note && h("span.seat__state", null, note),
    ),
    bubble(each),
  );
}

/** @param {View} view */
function middleGlass({ glass: glasses }) {
  if (!glasses || glasses.middle === null) return null;
  return h("div.middle-glass", { id: "middle-glass" }, glass(glasses.middle, glasses.size), t("For all"));
}

/** @param {View} view @param {string} top */
function piles(view, top) {
  const turn = view.paused ? t("Paused") : turnOf(view);
  return [
    h(
      "div.piles",
      null,
      middleGlass(view),
      holdsCards(view) && h("div.piles__draw", { id: "draw-pile" }, cardBack()),
      h("div.piles__top", { id: "discards" }, cardFace(top, view.color)),
      h(
        "div.piles__facts",
        null,
        view.color ? colorTag(view.color) : h("span.muted", null, t("No colour yet")),
        h(
          "span.piles__direction",
          { id: "direction", role: "img", "aria-label": directionName(view.direction) },
          directionIcon(view.direction),
        ),
        Boolean(view.pending) && h("b.pending.pops", { key: view.pending }, `+${view.pending}`),
      ),
    ),
    h("h2.table__turn", { class: { long: turn.length > 22 } }, turn, countdown(view, view.turn_timer)),
  ];
}

/** A real table with no top card to show. @param {View} view */
function prompt(view) {
  const last = view.feed.filter((line) => line.kind === "drink").pop();
  if (view.paused) return h("h2.table__turn", null, t("Paused"));
  if (countsCards(view))
    return [
      h("h2.table__turn", null, t("Deal, and flip a card")),
      h("p.muted", null, t("Then tap it in on any phone.")),
    ];
  if (!last || !last.callout)
    return [
      h("h2.table__turn", null, t("Play on!")),
      h(
        "p.muted",
        null,
        view.rules.drinking.length
          ? t("When something costs a drink, tap it on your phone.")
          : t("When someone wins, tap “Round over” on your phone."),
      ),
    ];

  return [
    h("p.eyebrow", null, t("Latest drink")),
    h("h2.table__turn.long", null, last.text),
    h("p.muted", null, last.callout.why),
  ];
}
