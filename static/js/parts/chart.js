// Hand sizes through a round. The winner and the biggest hands are named; the rest stay in the background.

import { h } from "../lib/dom.js";
import { sortedBy } from "../lib/sorted.js";
import { commaList, t } from "../lib/words.js";
import { colorOf } from "./seat.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [600, 240, 40, 14];
const NAMED_IN_A_CROWD = 3;
const DASHES = ["none", "14 9", "1 9", "20 8 1 8", "6 9", "32 10"];

/** @param {View} view @param {Recap} recap */
export function handSizeChart(view, recap) {
  const hands = view.seats
    .filter((seat) => seat.id in recap.hand_sizes)
    .map((seat) => ({
      seat,
      sizes: recap.hand_sizes[seat.id],
      peak: Math.max(...recap.hand_sizes[seat.id].map(Number)),
    }));
  const series = sortedBy(
    hands,
    ({ seat }) => Number(seat.id !== view.winner),
    ({ peak }) => -peak,
  );
  if (!series.length) return null;
  const most = Math.max(1, ...series.map(({ peak }) => peak));
  const y = (/** @type {number} */ cards) => HEIGHT - MARGIN - (cards / most) * (HEIGHT - 2 * MARGIN);
  const named = series.length > DASHES.length ? series.slice(0, NAMED_IN_A_CROWD) : series;

  const lines = series.map(({ seat, sizes }, rank) => {
    const step = (WIDTH - LEFT - MARGIN) / (sizes.length - 1);
    const points = sizes
      .map((cards, turn) => (cards === null ? "" : `${LEFT + turn * step},${y(cards)}`))
      .join(" ");
    return rank < named.length ? line(seat, rank, points) : h("polyline.chart__rest", { points });
  });
  const scale = [0, Math.round(most / 2), most].map((cards) => [
    h("line.chart__grid", { x1: LEFT, x2: WIDTH - MARGIN, y1: y(cards), y2: y(cards) }),
    h("text", { x: LEFT - 10, y: y(cards) + 6 }, cards),
  ]);
  const summary = commaList(
    named.map(({ seat, peak }) => t("{name} peaked at {peak}", { name: seat.name, peak })),
  );
  const legend = named.map(({ seat }, rank) =>
    h(
      "li",
      null,
      h("svg", { viewBox: "0 0 48 12", "aria-hidden": true }, line(seat, rank, "3,6 45,6")),
      h("bdi", null, seat.name),
    ),
  );
  return h(
    "figure.chart",
    null,
    h("figcaption.eyebrow", null, t("Cards in hand")),
    h(
      "svg.chart__plot",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary },
      scale,
      lines.reverse(),
    ),
    h("ul.chart__legend", null, legend),
  );
}

/** @param {Seat} seat @param {number} rank @param {string} points */
function line(seat, rank, points) {
  return h("polyline.chart__line", { points, stroke: colorOf(seat), "stroke-dasharray": DASHES[rank] });
}
