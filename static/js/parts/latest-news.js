// These follow a card, which says more, or have a place of their own.
const ASIDES = ["identical", "reversed", "game", "notice", "uncovered", "water_break", "resized"];
const OUTCOMES = ["challenge", "caught", "knocked_out", "drew_for_color"];

/** The one line that says what just happened. A catch, a challenge or a knock-out says more than the cards that it cost. @param {View} view */
export function latestNews({ feed }) {
  const lines = feed.filter((line) => !line.call && !ASIDES.includes(line.kind));
  const last = lines[lines.length - 1];
  return lines.find(({ kind, revision }) => revision === last.revision && OUTCOMES.includes(kind)) || last;
}

/** The words of a question that the camera has just asked. @param {View} view @param {View} before */
export function newQuestion(view, before) {
  const [question, earlier] = [view, before].map(({ camera }) => camera && camera.question);
  return question && !(earlier && earlier.number === question.number) ? question.words : "";
}
