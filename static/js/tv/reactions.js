// A reaction flies across the dashboard, behind the seats, the cards and the words.

import { element, render } from "../lib/dom.js";
import { faceArt, wear } from "../parts/reactions.js";

const FLIGHT_MS = 2000;

/** @param {Reaction} reaction */
export function showReaction(reaction) {
  if (document.hidden || document.body.getAttribute("data-scene")) return;
  const from = middleOf(reaction.seat) || [innerWidth * (0.2 + 0.6 * Math.random()), innerHeight];
  const to = middleOf(reaction.target) || [innerWidth - from[0], from[1] > innerHeight / 2 ? 0 : innerHeight];
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const aside = from[0] + to[0] > innerWidth ? 0.75 : 0.25; // There is least in front of it there.
  const midway = [innerWidth * aside, innerHeight * 0.3];
  /** @param {number[]} point @param {string} more */
  const at = ([x, y], more) => `translate(${x}px, ${y}px) translate(-50%, -50%) ${more}`;
  const transform = isStill
    ? [at(midway, ""), at(midway, "")]
    : [
        at(from, "scale(0.4) rotate(-20deg)"),
        at(midway, "rotate(8deg)"),
        at(midway, "rotate(-8deg)"),
        at(to, "scale(0.4)"),
      ];
  const holder = element("reactions").appendChild(document.createElement("div"));
  render(holder, faceArt(reaction.face));
  holder.animate({ transform }, { duration: FLIGHT_MS, easing: "ease-in-out" }).onfinish = () =>
    holder.remove();
  setTimeout(() => wear(reaction), reaction.target && !isStill ? FLIGHT_MS : 0);
}

/** @param {string | undefined} seat */
function middleOf(seat) {
  const tile = document.querySelector(`[data-seat="${seat}"]`);
  if (!tile) return null;
  const { left, top, width, height } = tile.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}
