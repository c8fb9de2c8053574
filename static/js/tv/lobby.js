import { houseRule, houseRulesAt, setHouseRule } from "../host/house-rules.js";
import { openHostPanel } from "../host/panel.js";
import { addPlayer, openPlayer, startButton } from "../host/players.js";
import { partyForecast, switchDrinks } from "../host/settings.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { redraw } from "../lib/redraw.js";
import { holdsCards } from "../lib/traits.js";
import { counted } from "../lib/words.js";
import { button, setting, toggle } from "../parts/controls.js";
import { icon } from "../parts/icon.js";
import { addressAndCode, addressMenu, qrCode } from "../parts/invite.js";
import { rulesInForce, rulesTitle } from "../parts/rules-in-force.js";
import { avatar, colorOf, fittedName } from "../parts/seat.js";

const HINT_AFTER_MS = 30000;
const SWITCHES_SHOWN = 5;

let nobodyCame = false;

export function adviseIfNobodyComes() {
  setTimeout(() => {
    nobodyCame = true;
    redraw();
  }, HINT_AFTER_MS);
}

/** @param {View} view */
export function lobby(view) {
  const invite = h(
    "section.lobby__invite",
    { "aria-label": "How to join" },
    h("h2", null, "Scan to join"),
    qrCode(),
    addressAndCode(),
    view.host && addressMenu(),
  );
  return h("div.lobby", null, invite, guests(view), rules(view));
}

/** @param {View} view */
function guests(view) {
  const { host, seats } = view;
  const tiles = seats.map((seat) => {
    const content = [avatar(seat), fittedName(seat.name, 5.6), seat.host && icon("crown")];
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
    { "aria-label": "Players" },
    h("h2", null, seats.length ? counted(seats.length, "player") : "Waiting for players…"),
    h(
      "div",
      null,
      h(`ul.guests.guests--${size}`, null, tiles),
      seats.length <= 6 &&
        (onPhones
          ? host && h("p.muted", null, "Click a name to give that phone the host's controls.")
          : hint(view)),
    ),
    host && h("div.lobby__start", null, addPlayer(view), startButton(view)),
  );
}

/** @param {View} view */
function hint(view) {
  const tablet =
    view.host &&
    !holdsCards(view) &&
    h("a.button", { href: `/${page.code}` }, "Run the table from this screen");
  const advice = nobodyCame
    ? "Can't connect? Phones need the same Wi-Fi as this computer. A guest Wi-Fi often keeps devices apart, and this computer's firewall has to let Python in."
    : "Point a phone's camera at the code, and type a name. No app, no account.";
  return h("div.stack", null, h(nobodyCame ? "p.note" : "p.muted", null, advice), tablet);
}

/** @param {View} view */
function rules(view) {
  const content = view.host ? switches(/** @type {ViewAsHost} */ (view)) : rulesInForce(view, 14);
  return h("section.lobby__rules", { "aria-label": "Rules" }, h("h2", null, rulesTitle(view)), content);
}

/** The most played rules, each as off or its first variant. @param {ViewAsHost} view */
function switches(view) {
  const { rules, drinks, table } = view.host.settings;
  const common = houseRulesAt(table)
    .slice(0, SWITCHES_SHOWN)
    .map(({ key, label, values }) => {
      const [[off], [on]] = values;
      const value = houseRule(view, key);
      const [, variant] = values.find(([each]) => each === (value === off ? on : value)) || values[1];
      const words = typeof value === "boolean" ? label : `${label}: ${variant.toLowerCase()}`;
      return setting(
        words,
        "",
        toggle(label, value !== off, (wanted) => setHouseRule(key, wanted ? on : off)),
      );
    });
  const hasDrinks = rules.drinking_rules.length > 0;
  const drinking = toggle("Drinks", hasDrinks && drinks, (on) =>
    hasDrinks ? switchDrinks(view, on) : openHostPanel("Drinks"),
  );
  return [
    h("div", null, common, setting("Drinks", "", drinking)),
    h(
      "div.row",
      null,
      button("All rules", () => openHostPanel("Rules")),
      button("Drinks and pace", () => openHostPanel("Drinks")),
    ),
    partyForecast(view, true),
  ];
}
