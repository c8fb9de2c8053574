// This page's connection to its party: the latest view, what is new in it, and the way to send a command.

import { fetchDecksOf, useDeckOf } from "./decks.js";
import { element, keepAsTyped } from "./dom.js";
import { page } from "./page.js";
import { randomId } from "./random-id.js";
import { redraw } from "./redraw.js";
import { closeAllSheets } from "./sheet.js";
import { Socket } from "./socket.js";
import { forgetVisit } from "./storage.js";
import { toast } from "./toast.js";
import { t } from "./words.js";

const OVERDUE_MS = 400;
const RETRY_MS = 1000;
const FINAL = ["unknown_party", "party_deleted", "unreadable_party"];

export const party = {
  /** @type {View | null} */
  view: null,
  viewAt: 0,
  /** @type {string | undefined} The one that this page is connected with. */
  key: undefined,
  /** Why there is no party any more, if there isn't. */
  ended: "",
  /** @type {Set<Command>} Those whose answer is slow to come. */
  overdue: new Set(),
};

/** @type {Socket | null} */
let socket = null;
/** @typedef {(view: View, lines: FeedLine[], before: View) => void} Follower */
/** @type {Record<"undrawn" | "drawn" | "painted", Follower[]>} */
const followers = { undrawn: [], drawn: [], painted: [] };
/** @type {((view: View) => void)[]} */
const firstViewFollowers = [];
/** @type {(reaction: Reaction) => void} */
let hearReaction = () => {};
let caughtUp = false;
let viewsCome = 0;

/** @param {string | undefined} key @param {(message: string) => void} onKeyLost */
export function connect(key, onKeyLost) {
  /** @param {string} reason @param {string} message */
  const refused = (reason, message) => {
    if (reason === "unknown_key") return onKeyLost(message);
    if (!FINAL.includes(reason)) return toast(message);
    if (socket) socket.end();
    if (reason !== "unreadable_party") forgetVisit(page.code);
    party.ended = message;
    closeAllSheets();
    element("offline").hidden = true;
    document.body.classList.remove("is-offline");
    redraw();
  };
  if (socket) socket.end();
  party.key = key;
  socket = new Socket(
    { party: page.code, key, lang: page.language.tag },
    {
      status(online) {
        caughtUp = false;
        element("offline").hidden = online;
        document.body.classList.toggle("is-offline", !online);
      },
      event(event, data) {
        if (event === "view") show(data);
        else if (event === "reaction" && party.view) hearReaction(data);
        else if (event === "closed") refused(data.reason, data.message);
      },
      refused,
    },
  );
}

/**
 * Follows changes as they happen. What happened while the screen was away is drawn, but not announced.
 * @param {Follower} follower
 */
export function onNews(follower) {
  followers.drawn.push(follower);
}

/** For one that keeps something which the drawing shows. @param {Follower} follower */
export function beforeNewsIsDrawn(follower) {
  followers.undrawn.push(follower);
}

/** For one that is slow, and would hold up the answer to a tap. @param {Follower} follower */
export function afterNewsIsPainted(follower) {
  followers.painted.push(follower);
}

/** For each connection's first view. News that still waits may be rounds old by then. @param {(view: View) => void} follower */
export function onComingBack(follower) {
  firstViewFollowers.push(follower);
}

/** @param {(reaction: Reaction) => unknown} hear */
export function onReaction(hear) {
  hearReaction = hear;
}

/** @param {Reaction} reaction */
export function sendReaction(reaction) {
  return ask("react", reaction);
}

/** The revisions whose drinks these lines take back. @param {FeedLine[]} lines */
export function undoneIn(lines) {
  return lines.reduce((revisions, { undid = [] }) => revisions.concat(undid), /** @type {number[]} */ ([]));
}

/** Sends a command, and shows its refusal if there is one. @param {Command} command */
export async function send(command) {
  const answer = await trySending(command);
  if (!answer.ok) toast(answer.message || "");
  return answer;
}

/** @param {Command} command */
export async function trySending(command) {
  const timer = setTimeout(() => {
    party.overdue.add(command);
    redraw();
  }, OVERDUE_MS);
  const answer = await ask("command", { ...command, id: randomId() });
  clearTimeout(timer);
  if (party.overdue.delete(command)) redraw();
  return answer;
}

/** Answers to "Ask about the rules". @returns {Promise<Partial<Explanations>>} */
export function explanations() {
  return ask("explain", {});
}

/** @param {string} event @param {object} data @returns {Promise<Acknowledgement>} */
function ask(event, data) {
  return socket ? socket.emit(event, data) : Promise.resolve({ ok: false, message: t("Not connected yet.") });
}

/** How old the latest view is, which every time in it is counted from. */
export function secondsSinceView() {
  return (Date.now() - party.viewAt) / 1000;
}

/** For sheets, which open only once there is a view and redraw with each new one. */
export function latest() {
  return /** @type {View} */ (party.view);
}

/** A view of another box waits until that box's cards have come. @param {View} view @returns {void} */
function show(view) {
  if (view.version !== page.version) return location.reload();
  const [number, fetching] = [++viewsCome, fetchDecksOf(view)];
  const showIfLatest = () => number === viewsCome && show(view);
  if (fetching) return void fetching.then(showIfLatest, () => setTimeout(showIfLatest, RETRY_MS));
  const before = caughtUp ? party.view : null;
  if (before && view.revision < before.revision) return;
  caughtUp = true;
  useDeckOf(view);
  party.view = view;
  party.viewAt = Date.now();
  if (!before) {
    firstViewFollowers.forEach((follow) => follow(view));
    return draw();
  }
  const lines = view.feed.filter((line) => line.revision > before.revision);
  const tell = (/** @type {Follower} */ follow) => follow(view, lines, before);
  followers.undrawn.forEach(tell);
  draw();
  followers.drawn.forEach(tell);
  afterPainting(() => followers.painted.forEach(tell));
}

/** @param {() => void} run */
export function afterPainting(run) {
  if (document.hidden) run();
  else requestAnimationFrame(() => setTimeout(run));
}

function draw() {
  keepAsTyped([page.code, ...(party.view ? party.view.seats.map(({ name }) => name) : [])]);
  redraw();
}

/** The names on screen were translated before anyone knew that the page would be. */
export function redrawWhenTranslated() {
  const watcher = new MutationObserver(() => draw());
  watcher.observe(document.documentElement, { attributeFilter: ["class", "lang"] });
}

export function reconnectOnWaking() {
  const wake = () => socket && !document.hidden && socket.reopen();
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  window.addEventListener("pagehide", () => socket && socket.drop());
}
