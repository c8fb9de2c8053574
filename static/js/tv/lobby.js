import { setHouseRule } from "../host/house-rules.js";
import { openHostPanel } from "../host/panel.js";
import { lobbyForecast } from "../host/party-forecast.js";
import { addPlayer, openPlayer, startButton } from "../host/players.js";
import { h } from "../lib/dom.js";
import { plural, t } from "../lib/words.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icon.js";
import { addressAndCode, addressMenu, qrCode, whereItWorks } from "../parts/invite.js";
import { joinHelp } from "../parts/join-help.js";
import { whyNoDeal } from "../parts/rules-in-force.js";
import { avatar, colorOf, fittedName, playersOf, teamBadge } from "../parts/seat.js";
import { rulesPoster } from "./poster.js";
import { runTheTable } from "./run-the-table.js";

/** @param {View} view */
export function lobby(view) {
  const invite = h(
    "section.lobby__invite",
    { "aria-label": t("How to join") },
    view.locked
      ? [h("h2", null, t("The party is locked.")), h("p.muted", null, t("Nobody new can take a seat."))]
      : [
          h("h2", null, t("Scan to join")),
          qrCode(),
          addressAndCode(),
          whereItWorks(),
          view.host && addressMenu(),
        ],
    runTheTable(view),
  );
  return h("div.lobby", null, invite, guests(view), rules(view));
}

/** @param {View} view */
function guests(view) {
  const { host, seats } = view;
  const tiles = seats.map((seat) => {
    const content = [avatar(seat), fittedName(seat.name, 5.6), teamBadge(seat), seat.host && icon("crown")];
    const props = { class: { "is-idle": seat.away || seat.out }, vars: { seat: colorOf(seat) } };
    const tile = host
      ? h("button.guest", { ...props, onclick: () => openPlayer(seat.id) }, content)
      : h("div.guest", props, content);
    return h("li.pops", { key: seat.id }, tile);
  });
  const onPhones = seats.some((seat) => !seat.kind);
  const size = seats.length > 12 ? "small" : seats.length > 6 ? "medium" : "large";
  return h(
    "section.lobby__guests",
    { "aria-label": t("Players") },
    h(
      "h2",
      null,
      seats.length
        ? plural("{count} player", "{count} players", playersOf(view).length)
        : t("Waiting for players…"),
    ),
    h(
      "div",
      null,
      h(`ul.guests.guests--${size}`, null, tiles),
      seats.length <= 6 &&
        (onPhones
          ? host && h("p.muted", null, t("Click a name to give that phone the host's controls."))
          : !view.locked &&
            (joinHelp() ||
              h(
                "p.muted",
                null,
                t("Point a phone's camera at the code, and type a name. No app, no account."),
              ))),
    ),
    host && h("div.lobby__start", null, addPlayer(view), startButton(view)),
  );
}

/** @param {View} view */
function rules(view) {
  const { host } = view;
  const hasTeams = host && host.settings.rules.house_rules.teams;
  return h(
    "div.lobby__rules",
    null,
    rulesPoster(view),
    whyNoDeal(view) || lobbyForecast(view),
    view.cannot_deal && hasTeams && button(t("Switch teams off"), () => setHouseRule("teams", false)),
    host &&
      h(
        "div.row",
        null,
        button(t("Change the rules"), () => openHostPanel("rules")),
        view.rules.drinks && button(t("Drinks and pace"), () => openHostPanel("drinks")),
      ),
  );
}
