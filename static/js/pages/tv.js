import { drawOwnCamera } from "../host/own-camera.js";
import { keepSettings } from "../host/saved-sets.js";
import { stayAwake } from "../lib/awake.js";
import { element, h, render } from "../lib/dom.js";
import { page, started } from "../lib/page.js";
import {
  beforeNewsIsDrawn,
  connect,
  onComingBack,
  onNews,
  onReaction,
  party,
  reconnectOnWaking,
  redrawWhenTranslated,
} from "../lib/party.js";
import { onRedraw } from "../lib/redraw.js";
import { showSheets } from "../lib/sheet.js";
import { unlockSoundOnFirstTap } from "../lib/sound.js";
import { noteVisit, visitTo } from "../lib/storage.js";
import { guardedOnChange, ignoreDoubleTaps } from "../lib/taps.js";
import { toast } from "../lib/toast.js";
import { countsCards } from "../lib/traits.js";
import { partyEnded } from "../parts/ended.js";
import { fitAfterEachDrawing } from "../parts/fit.js";
import { followAddresses } from "../parts/invite.js";
import { noticeOf } from "../parts/notices.js";
import { drinkersScene, winnerScene } from "../parts/round-end.js";
import { onStage } from "../parts/stage.js";
import { noteWaterCalls } from "../parts/water.js";
import { restAfterUndo } from "../reports/undo.js";
import { afterRound } from "../tv/after-round.js";
import { watchVoices } from "../tv/announcer.js";
import { band, isTall } from "../tv/band.js";
import { forgetNews, queueNews, whatShows } from "../tv/director.js";
import { lobby } from "../tv/lobby.js";
import { animateLines } from "../tv/motion.js";
import { poster } from "../tv/poster.js";
import { showReaction } from "../tv/reactions.js";
import { steerByArrows } from "../tv/remote.js";
import { soundNews, soundScene } from "../tv/sounds.js";
import { tvStage } from "../tv/stage.js";
import { table } from "../tv/table.js";
import { showControlsOnMovement, topBar } from "../tv/top-bar.js";

/** @typedef {import("../tv/director.js").Showing} Showing */

/** @param {View} view @param {Showing} showing @returns {[string, Content]} The layout's name, and what is in it. */
function scene(view, { stage, ending, band: item }) {
  if (stage) return ["scene", tvStage(view, stage)];
  if (ending && view.recap)
    return [
      "scene",
      ending.drinks.length ? drinkersScene(view, ending.drinks) : winnerScene(view, view.recap),
    ];
  const bar = topBar(view, noticeOf(item));
  if (view.phase === "lobby") return ["lobby", [bar, lobby(view)]];
  if (view.recap) return ["recap", [bar, afterRound(view, view.recap)]];
  if (!countsCards(view)) return ["poster", [bar, poster(view, item)]];
  return [
    isTall(item) ? "table.tv--drawn-back" : "table",
    [bar, table(view, item && item.drinks), band(view, item)],
  ];
}

/** @param {View} view */
function drawDashboard(view) {
  const showing = whatShows(view);
  const [layout, content] = scene(view, showing);
  const meaning = `${view.phase} ${layout === "scene"} ${showing.stage && showing.stage.number}`;
  render(element("app"), h(`div.tv.tv--${layout}`, guardedOnChange("screen", meaning), content));
  document.body.setAttribute(
    "data-scene",
    showing.stage ? showing.stage.kind : showing.ending ? "ending" : "",
  );
  soundScene(view, showing);
}

function connectDashboard() {
  connect(visitTo(page.code).hostKey, (message) => {
    toast(message);
    noteVisit(page.code, { hostKey: undefined });
    connectDashboard();
  });
}

showSheets(() => Boolean(party.view && onStage(party.view)));
onRedraw(() => {
  if (party.ended) {
    document.body.removeAttribute("data-scene");
    render(element("app"), partyEnded(party.ended));
  } else if (party.view) drawDashboard(party.view);
});
onRedraw(() => party.view && drawOwnCamera(party.view));
fitAfterEachDrawing();
[queueNews, noteWaterCalls, keepSettings].forEach(beforeNewsIsDrawn);
[soundNews, animateLines, restAfterUndo].forEach(onNews);
onComingBack(forgetNews);
onReaction(showReaction);
showControlsOnMovement();
watchVoices();
reconnectOnWaking();
redrawWhenTranslated();
followAddresses();
ignoreDoubleTaps();
unlockSoundOnFirstTap();
steerByArrows();
stayAwake();
// An upright phone has no room for the dashboard, and the phone's page shows all that it would.
if (innerWidth < 600 && innerWidth < innerHeight && window.top === window) {
  noteVisit(page.code, { seatless: true });
  location.replace(`/${page.code}`);
} else {
  connectDashboard();
}
started();
