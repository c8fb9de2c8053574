// The party's own lines. A view only has their digest, so they are fetched when a screen needs them.

import { post, request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { hostCatalog, page } from "../lib/page.js";
import { party } from "../lib/party.js";
import { redraw } from "../lib/redraw.js";
import { t } from "../lib/words.js";

const RETRY_MS = 3000;

/** @type {{digest: string, coming: Promise<OwnLines>} | null} */
let fetching = null;
/** @type {{digest: string, lines: OwnLines} | null} */
let fetched = null;
let fault = "";

function path() {
  return `parties/${page.code}/lines`;
}

/** @param {SettingsView} settings @returns {Promise<OwnLines>} */
export function fetchLines({ lines: { digest } }) {
  if (!digest) return Promise.resolve({});
  if (fetching && fetching.digest === digest) return fetching.coming;
  const attempt = (fetching = { digest, coming: request(path(), {}, party.key) });
  const keep = (/** @type {OwnLines} */ lines) => {
    if (fetching === attempt) [fetched, fault] = [{ digest, lines }, ""];
    redraw();
  };
  const retryLater = (/** @type {Error} */ { message }) => {
    fault = message;
    redraw();
    setTimeout(() => {
      if (fetching === attempt) fetching = null;
      redraw();
    }, RETRY_MS);
  };
  attempt.coming.then(keep, retryLater);
  return attempt.coming;
}

/** Null until they have come. @param {SettingsView} settings @returns {OwnLines | null} */
export function currentLines(settings) {
  if (!settings.lines.digest) return {};
  fetchLines(settings);
  return fetched && fetched.digest === settings.lines.digest ? fetched.lines : null;
}

/** For a list that must not blink while a change is fetched. @param {SettingsView} settings */
export function lastKnownLines(settings) {
  return currentLines(settings) || (fetched && fetched.lines);
}

export function waitingForLines() {
  return fault
    ? h("p.warning", { role: "alert" }, fault)
    : h("p.muted", { "aria-busy": true }, t("Fetching your own lines…"));
}

/** @param {{kind?: LineKind, add?: string[], remove?: string[], replace?: boolean}} changes */
export function changeLines(changes) {
  return post(path(), changes, party.key);
}

/**
 * @param {LineKind} kind @param {Blob} list @param {Record<string, string>} [how] For a .csv file.
 * @returns {Promise<PastedList>}
 */
export function previewOf(kind, list, how) {
  // One byte over the limit is enough for the server to refuse it.
  const start = list.slice(0, hostCatalog.limits.bytes + 1);
  return post(`${path()}/preview?${new URLSearchParams({ kind, ...how })}`, start, party.key);
}
