// The hand. Cards keep their places while a finger is on them or could be on its way.

import { drawnOnce, h } from "../lib/dom.js";
import { offered } from "../lib/moves.js";
import { change, state } from "../lib/state.js";
import { guardedOnChange } from "../lib/taps.js";
import { t } from "../lib/words.js";
import { cardFace, cardName } from "../parts/card.js";

const HOLD_AFTER_TAP_MS = 450;
const LONGEST_PRESS_MS = 5000; // In case a browser never says that the finger has lifted.

let release = 0;

/** @param {View} view */
export function followHand({ you, side, rules }) {
  if (!you) return;
  const { couldPlay, isTouched, side: before } = state.hand;
  const canPlay = offered(you, "play").length > 0;
  state.slots = arranged(you.hand, side === before && (isTouched || (couldPlay && canPlay)));
  if (canPlay && !couldPlay && !isTouched && rules.hints) requestAnimationFrame(showPlayable);
  state.hand = { side, couldPlay: canPlay, isTouched };
}

/** @param {View} view @param {You} you @param {(card: string) => void} tap Always the same, since a card's drawing is kept. */
export function hand(view, you, tap) {
  const [{ slots }, { side }] = [state, view];
  const playable = new Set(offered(you, "play").map((move) => move.card));
  const marking = view.rules.hints && !view.stage && (playable.size > 0 || view.turn === you.seat);
  const cards = slots.map(({ key, card, gone }) => {
    if (gone) return h("span.hand__gap", { key });
    const marks = {
      "is-playable": marking && playable.has(card),
      "is-barred": marking && !playable.has(card),
      "is-on-its-way": [...state.overdue].some((move) => move.type === "play" && move.card === card),
    };
    const look = `${key} ${side} ${Object.values(marks)}`;
    return drawnOnce(look, () => handCard(key, card, marks, tap));
  });
  const size =
    slots.length > 18
      ? "small.hand--cropped"
      : slots.length > 15
        ? "small"
        : slots.length > 8
          ? "medium"
          : "large";
  const props = {
    key: `${view.round} ${side}`,
    class: { "turns-over": side },
    ...guardedOnChange("hand", String(side)),
    "aria-label": t("Your hand"),
    onpointerdown: hold,
    onmousedown: keepFocus,
  };
  return h("section.phone__pad.scrolls", props, h(`div.hand.hand--${size}`, null, cards));
}

/** @param {string} key @param {string} card @param {Record<string, boolean>} marks @param {(card: string) => void} tap */
function handCard(key, card, marks, tap) {
  const label = marks["is-playable"] ? t("{card}, playable", { card: cardName(card) }) : cardName(card);
  const props = { key, class: marks, "aria-label": label, "data-card": card, onclick: () => tap(card) };
  return h("button.hand__card", props, cardFace(card));
}

/** @param {string[]} cards Sorted. @param {boolean} keepPlaces */
function arranged(cards, keepPlaces) {
  const sorted = cards.map((card, place) => ({ card, key: `${card} ${place - cards.indexOf(card)}` }));
  if (!keepPlaces) return sorted;
  const kept = state.slots.map((slot) => ({ ...slot, gone: !sorted.some(({ key }) => key === slot.key) }));
  if (state.hand.isTouched) return kept; // One more card could shift a whole row.
  return [...kept, ...sorted.filter(({ key }) => !state.slots.some((slot) => slot.key === key))];
}

/** @param {number} ms */
function holdFor(ms) {
  state.hand.isTouched = true;
  clearTimeout(release);
  release = setTimeout(() => change(state.hand, { isTouched: false }), ms);
}

/** Removing a card that has the focus would lay the page out in the middle of a drawing. @param {Event} press */
function keepFocus(press) {
  press.preventDefault();
}

function hold() {
  holdFor(LONGEST_PRESS_MS);
}

function letGo() {
  if (state.hand.isTouched) holdFor(HOLD_AFTER_TAP_MS);
}

function showPlayable() {
  const first = document.querySelector(".is-playable");
  if (first) first.scrollIntoView({ block: "nearest" });
}

export function releaseHandOnLift() {
  document.addEventListener("pointerup", letGo);
  document.addEventListener("pointercancel", letGo);
}
