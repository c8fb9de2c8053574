// A seat at the table, with its count.

import { h } from "../lib/dom.js";
import { plural, t } from "../lib/words.js";
import { icon } from "../parts/icon.js";
import {
  avatar,
  cardsHeld,
  colorOf,
  countShown,
  fittedName,
  isNearTheLimit,
  stateOf,
  teamBadge,
} from "../parts/seat.js";
import { hasWaterCall, minutesLeft } from "../parts/water.js";

/** @param {View} view @param {Seat} each @param {DrinkLine[]} [drinks] Those that are being called. */
export function seatTile(view, each, drinks = []) {
  const note = each.uno ? t("UNO!") : stateOf(each);
  const cards = each.cards !== null &&
    !each.out && { key: each.cards, role: "img", "aria-label": cardsHeld(each.cards, view.estimated) };
  const drink = drinks.find(({ seats = [] }) => seats.includes(each.id));
  const wins = { role: "img", "aria-label": plural("{count} round won", "{count} rounds won", each.wins) };
  const water = hasWaterCall(each) && h("span.seat__water.pops", { key: "water" }, icon("water"), t("water"));
  const notes = [
    each.wins > 0 && !note && !water && h("span", wins, icon("trophy"), each.wins),
    water || (note && h("span.seat__state", null, note)),
  ];
  return h(
    drink ? `div.seat.is-called.unit-${drink.call.unit}` : "div.seat",
    {
      key: each.id,
      "data-seat": each.id,
      class: {
        "is-turn": each.id === (view.went_out || view.starter || view.turn),
        "is-idle": each.out || each.away,
        "is-uno": each.uno,
        "is-on-water": minutesLeft(each.on_water),
        "is-near-the-limit": isNearTheLimit(view, each),
      },
      vars: { seat: colorOf(each) },
    },
    avatar(each),
    h(
      "div.seat__words",
      null,
      fittedName(each.name, 5),
      notes.some(Boolean) && h("p.seat__notes", null, notes),
    ),
    cards && h("b.seat__cards", cards, countShown(view, each)),
    teamBadge(each),
  );
}
