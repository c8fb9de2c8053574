// Everyone who has the host's controls, and the way to take them back.

import { h } from "../lib/dom.js";
import { send } from "../lib/party.js";
import { confirmFirst } from "../lib/sheet.js";
import { t } from "../lib/words.js";
import { button, setting } from "../parts/controls.js";

/** Nothing while there is only one. @param {ViewAsHost} view */
export function hostList({ seats, host, you }) {
  const seated = seats
    .filter((seat) => seat.host)
    .map(({ id, name, away }) => {
      const yours = Boolean(you && you.seat === id);
      const mayRevoke = !yours && !host.outranked_by.includes(id);
      return row(name, { yours, away }, mayRevoke && { type: "make_host", target: id, on: false }, id);
    });
  const screens = host.screens.map((screen) =>
    row(
      screen.label,
      screen,
      screen.may_revoke && { type: "revoke_host", number: screen.number },
      String(screen.number),
    ),
  );
  const rows = [...screens, ...seated];
  return rows.length > 1 && [h("h3.eyebrow", null, t("Hosts")), rows];
}

/**
 * @param {string} label @param {{yours?: boolean, away?: boolean}} state
 * @param {Command | false | undefined} revoking @param {string} key
 */
function row(label, { yours, away }, revoking, key) {
  const ask = (/** @type {Command} */ command) =>
    confirmFirst(
      t("Take the controls away?"),
      () => h("p", null, h("bdi", null, label)),
      t("Take away"),
      () => send(command),
    );
  const note = yours ? t("This screen") : away ? t("Not connected") : t("Connected");
  return setting(label, note, revoking && button(t("Take away"), () => ask(revoking)), key);
}
