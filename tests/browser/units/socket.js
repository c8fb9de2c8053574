// The client against a scripted server and a clock that the test moves. The other browser tests use real ones.

import { Socket } from "/static/any/js/lib/socket.js";
import { same } from "./check.js";

function rig() {
  const [wires, heard, timers] = [[], [], new Map()];
  let [now, lastTimer] = [0, 0];
  Date.now = () => now;
  Math.random = () => 0;
  window.setTimeout = (run, ms) => timers.set(++lastTimer, { run, at: now + ms }) && lastTimer;
  window.clearTimeout = (id) => timers.delete(id);
  window.WebSocket = class {
    constructor() {
      wires.push(Object.assign(this, { sent: [], closed: false, at: now }));
    }
    send(packet) {
      this.sent.push(packet);
    }
    close() {
      this.closed = true;
    }
  };
  const note =
    (kind) =>
    (...details) =>
      heard.push([kind, ...details]);
  const socket = new Socket(
    { party: "BCDFG" },
    { status: note("status"), event: note("event"), refused: note("refused") },
  );
  const wire = () => wires[wires.length - 1];
  const say = (...packets) => packets.forEach((data) => wire().onmessage({ data }));
  const wait = (ms) => {
    for (const until = now + ms; now < until;) {
      now += 10;
      for (const [id, timer] of [...timers]) if (timer.at <= now && timers.delete(id)) timer.run();
    }
  };
  const accept = () => say('0{"pingInterval":5000,"pingTimeout":5000}', "40{}");
  return { socket, wires, wire, heard, say, wait, accept };
}

export function itNamesItsPartyAndIsOnlineOnlyOnceAccepted() {
  const { wire, heard, say } = rig();
  say('0{"pingInterval":5000,"pingTimeout":5000}');
  same([wire().sent, heard], [['40{"party":"BCDFG"}'], []]);
  say("40{}", '42["view",{"revision":1}]');
  same(heard, [
    ["status", true],
    ["event", "view", { revision: 1 }],
  ]);
}

export async function eachAnswerGoesToItsOwnCallInWhateverOrder() {
  const { socket, say, accept } = rig();
  accept();
  const calls = [socket.emit("command", { id: "a" }), socket.emit("command", { id: "b" })];
  say('432[{"revision":2}]', '439[{"revision":9}]', '431[{"revision":1}]');
  same(await Promise.all(calls), [{ revision: 1 }, { revision: 2 }]);
}

export function onlyWhatWasNotAnsweredIsSentAgainAndSaysHowLongItWaited() {
  const { socket, wire, say, wait, accept } = rig();
  accept();
  socket.emit("command", { id: "answered" });
  socket.emit("command", { id: "lost" });
  say("431[{}]");
  wire().onclose();
  socket.emit("command", { id: "offline" });
  wait(2000);
  accept();
  same(wire().sent.slice(1), [
    '422["command",{"id":"lost","waited":2}]',
    '423["command",{"id":"offline","waited":2}]',
  ]);
}

export function pingsAreAnsweredAndSilenceMeansThatTheSocketIsDead() {
  const { wires, heard, say, wait, accept } = rig();
  accept();
  wait(9000);
  say("2");
  wait(9990);
  same([wires[0].sent.pop(), wires[0].closed], ["3", false]);
  wait(10);
  same([wires[0].closed, heard.pop()], [true, ["status", false]]);
}

export function aTapWithNoAnswerIsNoticedSoonerThanAMissedPing() {
  const { socket, wires, wait, accept } = rig();
  accept();
  socket.emit("command", { id: "a" });
  wait(4000);
  same(wires[0].closed, true);
}

export function retriesSlowDownToTwoSecondsAndStartOverAfterASuccess() {
  const { wires, wire, wait, accept } = rig();
  const pause = () => {
    const [before, count] = [Date.now(), wires.length];
    wire().onclose();
    while (wires.length === count) wait(10);
    return wire().at - before;
  };
  same([pause(), pause(), pause(), pause(), pause()], [250, 500, 1000, 2000, 2000]);
  accept();
  same(pause(), 250);
}

export function aRefusalIsPassedOnAndTriedAgainSlowly() {
  const { wires, heard, say, wait } = rig();
  say('44{"message":"Wait","data":{"reason":"too_fast"}}');
  wait(1990);
  same([heard.pop(), wires.length], [["refused", "too_fast", "Wait"], 1]);
  wait(10);
  same(wires.length, 2);
}

export function reopeningDropsTheOldSocketAndStopsListeningToIt() {
  const { socket, wires, accept } = rig();
  accept();
  socket.reopen();
  same([wires.length, wires[0].closed, wires[0].onmessage, wires[0].onclose], [2, true, null, null]);
}

export function anEndedSocketStaysClosed() {
  const { socket, wires, wait, accept } = rig();
  accept();
  socket.end();
  socket.reopen();
  wait(20000);
  same([wires.length, wires[0].closed], [1, true]);
}
