// Plays tables of six phones and a dashboard against either server, with the same client for both.
// usage: node load.js partyuno|boardgame.io PORT TABLES SECONDS

import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const [target, port, tableCount, seconds] = process.argv.slice(2).map((word) => Number(word) || word);
const PLAYERS = 6;
const SEATED_AT_ONCE = 10; // Tables. One by one, each join would wait for a flush of its own.
const WARM_UP_SECONDS = 10;

/**
 * A Socket.IO connection. `state` is its latest view, as {revision, at, ...}.
 * @param {string} connect The connect packet.
 * @param {(packet: string, screen: object) => object | undefined} read Gives the state that a packet brings.
 * @param {() => void} changed
 */
function open(connect, read, changed) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  const screen = { send: (packet) => socket.send(packet), state: null };
  socket.on("close", () => {
    throw new Error("the server dropped a socket");
  });
  return new Promise((resolve) =>
    socket.on("message", (bytes) => {
      const [at, packet] = [performance.now(), bytes.toString()];
      if (packet === "2") return socket.send("3");
      if (packet[0] === "0") return socket.send(connect);
      const state = read(packet, screen);
      if (!state) return;
      screen.state = { ...state, at };
      resolve(screen);
      changed();
    }),
  );
}

/** @param {string} path @param {object} body */
async function post(path, body) {
  const response = await fetch(`http://127.0.0.1:${port}/api/${path}`, {
    method: "POST",
    body: JSON.stringify(body),
  });
  return response.json();
}

/** @param {number} _ @param {() => void} changed */
async function partyunoTable(_, changed) {
  const { code, host_key } = await post("parties", { preset: "drunk" });
  const keys = [host_key];
  for (let n = 0; n < PLAYERS; n++)
    keys.push((await post(`parties/${code}/seats`, { name: `Player ${n}` })).key);
  const read = (packet) => {
    if (packet.startsWith("43") && !packet.includes('"ok":true')) throw new Error(packet);
    return packet.startsWith("42") ? JSON.parse(packet.slice(2))[1] : undefined;
  };
  const screens = await Promise.all(
    keys.map((key) => open(`40${JSON.stringify({ party: code, key })}`, read, changed)),
  );
  // A phone's step rises with a move, but not with a timer's view. The dashboard has only the revision.
  const progress = () => screens[1].state.you.step;
  const tap = () => {
    const mover = screens.find(({ state }) => state.you && state.you.seat === state.turn) || screens[0];
    const move = mover.state.you ? mover.state.you.moves[0] : { type: "start_round" };
    mover.send(`421${JSON.stringify(["command", { id: Math.random().toString(36).slice(2), ...move }])}`);
  };
  return { screens, tap, progress };
}

/** @param {number} number @param {() => void} changed */
async function boardgameTable(number, changed) {
  const emit = (screen, ...event) => screen.send(`42/cards,${JSON.stringify(event)}`);
  const match = `match-${number}`;
  const screens = [];
  for (const player of [null, ...Array.from({ length: PLAYERS }, (_, n) => String(n))]) {
    const read = (packet, screen) => {
      if (packet.startsWith("40")) return void emit(screen, "sync", match, player, undefined, PLAYERS);
      const [event, , data] = JSON.parse(packet.slice("42/cards,".length));
      const state = event === "sync" ? data.state : event === "update" ? data : undefined;
      return state && { ...state, revision: state._stateID };
    };
    screens.push(await open("40/cards,", read, changed));
  }
  const tap = () => {
    const playerID = screens[0].state.ctx.currentPlayer;
    const mover = screens[1 + Number(playerID)];
    const { hand, top } = mover.state.G;
    const card = hand.find((held) => held.split("-").some((part) => top.split("-").includes(part)));
    const payload = { type: card ? "play" : "draw", args: card ? [card] : [], playerID };
    emit(mover, "update", { type: "MAKE_MOVE", payload }, mover.state.revision, match, playerID);
  };
  return { screens, tap, progress: () => screens[1].state.revision };
}

let latencies = [];
let missed = 0;

/** @param {number} number */
async function seat(number) {
  let waiting = null;
  const changed = () => {
    if (!waiting || table.progress() === waiting.progress) return;
    if (table.screens.some(({ state }) => state.revision < table.progress())) return;
    latencies.push(Math.max(...table.screens.map(({ state }) => state.at)) - waiting.at);
    waiting = null;
  };
  const table = await (target === "partyuno" ? partyunoTable : boardgameTable)(number, changed);
  return () => {
    if (waiting) return void missed++;
    waiting = { progress: table.progress(), at: performance.now() };
    table.tap();
  };
}

const movers = [];
while (movers.length < tableCount) {
  const length = Math.min(SEATED_AT_ONCE, tableCount - movers.length);
  movers.push(...(await Promise.all(Array.from({ length }, (_, n) => seat(movers.length + n)))));
}
// By the clock, since intervals drift into bunches after any hiccup.
movers.forEach(async (move) => {
  for (let due = performance.now() + Math.random() * 1000; ; due += 1000) {
    await sleep(Math.max(0, due - performance.now()));
    move();
  }
});
await sleep(WARM_UP_SECONDS * 1000);
[latencies, missed] = [[], 0];
console.log("measuring");
await sleep(seconds * 1000);
latencies.sort((a, b) => a - b);
const percentile = (share) => latencies[Math.min(latencies.length - 1, Math.floor(share * latencies.length))];
console.log(JSON.stringify({ moves: latencies.length, missed, p50: percentile(0.5), p99: percentile(0.99) }));
process.stdin.resume().on("end", () => process.exit());
