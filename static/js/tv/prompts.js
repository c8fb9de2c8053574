// A race or a vote, while it lasts. The answers are given on the phones.

import { h } from "../lib/dom.js";
import { commaList, dotted, plural, t } from "../lib/words.js";
import { nameOf } from "../parts/seat.js";
import { countdown } from "../parts/timer.js";

const NAMED = 4;

/** @param {View} view */
export function promptBand(view) {
  const prompt = raceOrVote(view);
  if (!prompt) return null;
  const isRace = prompt.kind === "slowest";
  const headline = isRace ? t("Tap your phone!") : prompt.words;
  const names = commaList(prompt.waiting_for.map((id) => nameOf(view, id)));
  const waiting =
    prompt.waiting_for.length > NAMED
      ? plural("Waiting for {count} player", "Waiting for {count} players", prompt.waiting_for.length)
      : t("Waiting for {names}", { names });
  const how = isRace ? t("The slowest loses") : t("Vote on your phone");
  return h(
    "div.callout.callout--prompt.tone-dare",
    { key: prompt.number, class: { "callout--low": view.recap } },
    h(
      "div.callout__row",
      null,
      h("p.callout__head", null, headline),
      h("p.callout__why", null, dotted([how, waiting]), !isRace && countdown(view, prompt.timer)),
    ),
  );
}

/** A race first, since it has least time. @param {View} view */
export function raceOrVote({ prompts = [] }) {
  return prompts.find(({ kind }) => kind === "slowest") || prompts.find(({ kind }) => kind === "voted");
}
