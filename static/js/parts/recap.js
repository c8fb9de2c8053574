import { h } from "../lib/dom.js";
import { sortedBy } from "../lib/sorted.js";
import { plural, t, widthOf } from "../lib/words.js";
import { handSizeChart } from "./chart.js";
import { icon } from "./icon.js";
import { avatar, fittedName, namedInRecap, seatsAndLeavers } from "./seat.js";

/** Most wins first, with winners who have left. @param {View} view @returns {Seat[]} */
export function standings(view) {
  return sortedBy(seatsAndLeavers(view), ({ wins }) => -wins);
}

/** @param {View} view @param {Recap} recap @param {number} [mostWinners] How many fit. */
export function recapOf(view, recap, mostWinners = Infinity) {
  const leaders = recap.leaders.slice(0, 3).map((id) => avatar(namedInRecap(view, id)));
  const awards = recap.awards.map(({ title, seat, who, detail }) =>
    h(
      "li.award",
      null,
      avatar(namedInRecap(view, seat)),
      h("div", null, h("p.eyebrow", null, title), fittedName(who, 9.5), h("small", null, detail)),
    ),
  );
  return h(
    "section.recap",
    { class: { "recap--night": view.night_over } },
    h(
      "header.recap__head",
      null,
      leaders,
      h("h2", { class: { long: widthOf(recap.title) > 22, longer: widthOf(recap.title) > 36 } }, recap.title),
    ),
    h(
      "div.recap__figures",
      null,
      recap.losers.length > 0 &&
        h(
          "p.recap__most",
          null,
          recap.losers.map(({ seats, text, with_drink }) =>
            h("span", null, view.you && seats.includes(view.you.seat) ? text : with_drink),
          ),
        ),
      handSizeChart(view, recap),
      roundsWon(view, mostWinners),
    ),
    awards.length > 0 && h("ul.recap__awards", null, awards),
  );
}

/** @param {View} view */
export function waterReminder(view) {
  return view.rules.drinks && h("p.water", null, icon("water"), t("A good moment for a glass of water."));
}

/** @param {View} view @param {number} most */
function roundsWon(view, most) {
  const winners = standings(view).filter((seat) => seat.wins || view.night_over);
  if (!winners.length) return null;
  const shown = winners.length > most ? winners.slice(0, most - 1) : winners;
  const items = shown.map((seat) =>
    h("li.winner", null, avatar(seat), fittedName(seat.name, 5.5), h("b", null, seat.wins)),
  );
  const rest =
    shown !== winners &&
    h("li.winner", null, plural("and {count} other", "and {count} others", winners.length - shown.length));
  return h(
    "div",
    null,
    h("p.eyebrow", null, t("Rounds won")),
    h("ul.recap__winners", { class: { "recap__winners--few": shown.length <= most / 3 } }, items, rest),
  );
}
