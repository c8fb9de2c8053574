// Every sound is a few notes from an oscillator. Browsers allow none before the first tap or key.

import { update } from "./state.js";
import { recall } from "./storage.js";

/** @type {Record<string, [OscillatorType, number, number[]]>} Wave, seconds a note, semitones from A4. */
const TUNES = {
  turn: ["sine", 0.12, [7, 14]],
  joined: ["sine", 0.08, [3, 10]],
  round_started: ["triangle", 0.05, [-9, -5, -2, 3, 7, 10, 15]],
  played: ["triangle", 0.06, [-2]],
  drew: ["triangle", 0.05, [-12, -14]],
  penalty: ["sawtooth", 0.08, [-14, -17, -21]],
  turn_lost: ["square", 0.07, [-5, -17]],
  reversed: ["sine", 0.05, [10, 5, 0, 5, 10]],
  swapped: ["sine", 0.05, [0, 12, 2, 14, 4, 16]],
  shuffled: ["triangle", 0.04, [0, 9, 2, 12, 4, 7, 14, 5, 16]],
  turned_over: ["sawtooth", 0.06, [12, 7, 3, 0, -5, -9, -12, -24]],
  discarded: ["triangle", 0.04, [7, 5, 3, 0, -2]],
  uno: ["square", 0.14, [10, 15]],
  caught: ["sawtooth", 0.11, [6, 0, 6, 0]],
  knocked_out: ["sawtooth", 0.16, [-2, -6, -9, -14]],
  drink: ["sine", 0.11, [27, 31]],
  big_drink: ["sawtooth", 0.12, [-9, -9, -2, 3, 15]],
  result: ["triangle", 0.1, [7, 7, 14]],
  bell: ["sine", 0.35, [19, 19, 19]],
  undone: ["triangle", 0.07, [7, 0]],
  won: ["triangle", 0.15, [3, 7, 10, 15, 10, 15]],
};

/** @type {AudioContext | null} */
let audio = null;

export function unlockSoundOnFirstTap() {
  const unlock = () => {
    const Context = window.AudioContext || window.webkitAudioContext;
    if (!Context || soundIsUnlocked()) return;
    audio = audio || new Context();
    audio.resume().then(update, () => {});
  };
  document.addEventListener("click", unlock);
  document.addEventListener("keydown", unlock);
  // A lock or a call leaves an iPhone's audio suspended or "interrupted".
  document.addEventListener("visibilitychange", () => audio && !document.hidden && unlock());
  soundThroughSilence(recall("through-silence", false));
}

export function hasSilentSwitch() {
  return Boolean(navigator.audioSession);
}

/** An iPhone on silent plays only what is declared to be playback, which also stops its music. @param {boolean} wanted */
export function soundThroughSilence(wanted) {
  if (navigator.audioSession) navigator.audioSession.type = wanted ? "playback" : "auto";
}

export function soundIsUnlocked() {
  return audio !== null && audio.state === "running";
}

/** Plays them one after another. A name may have no tune. @param {(string | StageView["tune"])[]} tunes */
export function play(tunes) {
  if (!audio || !soundIsUnlocked()) return;
  let at = audio.currentTime;
  for (const tune of new Set(tunes)) {
    const [wave, seconds, notes] = typeof tune === "string" ? TUNES[tune] || ["sine", 0, []] : tune;
    for (const note of notes) {
      const voice = audio.createOscillator();
      const volume = audio.createGain();
      voice.type = wave;
      voice.frequency.value = 440 * 2 ** (note / 12);
      volume.gain.setValueAtTime(wave === "sine" || wave === "triangle" ? 0.25 : 0.07, at);
      volume.gain.exponentialRampToValueAtTime(0.001, at + seconds * 2.5);
      voice.connect(volume);
      volume.connect(audio.destination);
      voice.start(at);
      voice.stop(at + seconds * 2.5);
      at += seconds;
    }
  }
}
