// The link in the terminal, and behind the app's “Open the party”.
// Its token is after the #, which a browser sends to no server and no log.

import { post } from "../lib/api.js";
import { element, h, render } from "../lib/dom.js";
import { started } from "../lib/page.js";
import { noteVisit, visitTo } from "../lib/storage.js";
import { commaList, t } from "../lib/words.js";
import { button, setting } from "../parts/controls.js";
import { pageOf } from "../parts/way-back.js";

const token = location.hash.slice(1);

/** @param {Error} error */
function explain({ message }) {
  render(element("parties"), h("p.warning", { role: "alert" }, message));
}

/** A browser that still has the controls keeps its key, so that the table isn't told of a new host. @param {string} code */
async function reopen(code) {
  const { key, hostKey } = visitTo(code);
  noteVisit(code, { hostKey: (await post("recovery", { token, code, key, host_key: hostKey })).host_key });
  location.replace(pageOf(code));
}

/** @param {RecoverableParty[]} parties */
function goOn(parties) {
  const on = parties.filter(({ is_on }) => is_on);
  const isAnyLost = parties.some(({ code }) => !visitTo(code).hostKey);
  if (location.search !== "?now") list(parties);
  else if (on.length === 1) reopen(on[0].code).catch(explain);
  else if (on.length || isAnyLost) list(parties);
  else location.replace("/");
}

/** @param {RecoverableParty[]} parties */
function list(parties) {
  const rows = parties.map(({ code, names }) =>
    setting(
      code,
      commaList(names) || t("Nobody yet"),
      button(t("Host it"), () => reopen(code).catch(explain)),
    ),
  );
  render(element("parties"), rows.length ? rows : h("p", null, t("This server has no parties yet.")));
}

post("recovery", { token }).then(goOn, explain);
started();
