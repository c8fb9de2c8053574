import { stayAwake } from "../lib/awake.js";
import { reconnectOnWaking, updateWhenTranslated } from "../lib/party.js";
import { showSheets } from "../lib/sheet.js";
import { unlockSoundOnFirstTap } from "../lib/sound.js";
import { ignoreDoubleTaps } from "../lib/taps.js";
import { fitAfterEachDrawing } from "./fit.js";
import { followAddresses } from "./invite.js";

/** What the phone and the dashboard both need. It adds steps to an update, which have to follow the page's own. */
export function setUpPartyPage() {
  showSheets();
  fitAfterEachDrawing();
  reconnectOnWaking();
  updateWhenTranslated();
  followAddresses();
  ignoreDoubleTaps();
  unlockSoundOnFirstTap();
  stayAwake();
}
