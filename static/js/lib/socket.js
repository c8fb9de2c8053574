// A Socket.IO client: acknowledgements, heartbeats, reconnection with resends, and long-polling as a fallback.

import { LongPoll } from "./long-poll.js";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
const PATIENCE_MS = 4000;
const DIALLING_MS = 3000;

// iOS 26 can leave a WebSocket hanging with no error, on a network where plain requests work.
let polls = false;

/**
 * @typedef {object} Listener
 * @property {(online: boolean) => void} status
 * @property {(event: string, data: any) => void} event
 * @property {(reason: string, message: string) => void} refused
 */

export class Socket {
  /** @param {object} auth @param {Listener} listener */
  constructor(auth, listener) {
    this.auth = auth;
    this.listener = listener;
    /** @type {Map<number, {event: string, data: object, at: number, resolve: (answer: Acknowledgement) => void}>} */
    this.unanswered = new Map();
    /** @type {WebSocket | LongPoll | null} */
    this.wire = null;
    this.emitted = 0;
    this.drops = 0;
    this.dialling = false;
    this.online = false;
    this.ended = false;
    this.retryMs = FIRST_RETRY_MS;
    this.heartbeatMs = PATIENCE_MS;
    this.timer = 0;
    this.open();
  }

  /** @param {string} event @param {object} data @returns {Promise<Acknowledgement>} */
  emit(event, data) {
    return new Promise((resolve) => {
      this.unanswered.set(++this.emitted, { event, data, at: Date.now(), resolve });
      if (this.online) this.transmit(this.emitted);
    });
  }

  /** After a sleep, a socket can look open and be dead. A new one also brings the present view. */
  reopen() {
    if (!this.ended) this.open();
  }

  end() {
    this.ended = true;
    this.drop();
    this.unanswered.forEach(({ resolve }) => resolve({ ok: false }));
  }

  open() {
    this.drop();
    const address = `${location.protocol.replace("http", "ws")}//${location.host}`;
    this.wire = polls ? new LongPoll() : new WebSocket(`${address}/socket.io/?EIO=4&transport=websocket`);
    this.dialling = true;
    this.wire.onmessage = (/** @type {{data: string}} */ message) => this.receive(message.data);
    this.wire.onclose = () => this.retry();
    this.expectWithin(DIALLING_MS);
  }

  /** Firefox makes each WebSocket wait longer than the last that failed, so none is dialled in vain. */
  async openOnceReachable() {
    const drops = this.drops;
    this.expectWithin(PATIENCE_MS);
    const reachable = await fetch("/healthz").then(
      ({ ok }) => ok,
      () => false,
    );
    if (drops !== this.drops) return;
    if (reachable && this.dialling) polls = !polls; // The server is there, and that way of dialling got nowhere.
    this.dialling = false;
    if (reachable) this.open();
    else this.retry();
  }

  drop() {
    clearTimeout(this.timer);
    this.online = false;
    this.drops++;
    if (!this.wire) return;
    this.wire.onmessage = this.wire.onclose = null;
    this.wire.close();
    this.wire = null;
  }

  retry() {
    this.drop();
    this.listener.status(false);
    this.timer = setTimeout(() => this.openOnceReachable(), this.retryMs * (1 + Math.random() / 2));
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }

  /** @param {number} ms */
  expectWithin(ms) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), ms);
  }

  /** @param {string} packet */
  write(packet) {
    if (this.wire) this.wire.send(packet);
  }

  /** @param {number} number */
  transmit(number) {
    const call = this.unanswered.get(number);
    if (!call) return;
    // The server answers a known id as before, and refuses an unknown one that has waited too long.
    const waited = (Date.now() - call.at) / 1000;
    this.write(`42${number}${JSON.stringify([call.event, { ...call.data, waited }])}`);
    this.expectWithin(PATIENCE_MS);
  }

  /** @param {string} packet */
  receive(packet) {
    const [, kind, number, json] = /^(4\d|\d)(\d*)([^]*)$/.exec(packet) || [];
    const data = json ? JSON.parse(json) : null;
    if (kind === "0") this.heartbeatMs = data.pingInterval + data.pingTimeout;
    this.expectWithin(this.heartbeatMs);
    if (kind === "0") {
      this.dialling = false;
      this.write(`40${JSON.stringify(this.auth)}`);
    } else if (kind === "2") {
      this.write("3");
    } else if (kind === "40") {
      this.online = true;
      this.retryMs = FIRST_RETRY_MS;
      this.listener.status(true);
      this.unanswered.forEach((_, unanswered) => this.transmit(unanswered));
    } else if (kind === "42") {
      this.listener.event(data[0], data[1]);
    } else if (kind === "43") {
      const call = this.unanswered.get(Number(number));
      this.unanswered.delete(Number(number));
      if (call) call.resolve(data[0]);
    } else if (kind === "44") {
      this.retryMs = LONGEST_RETRY_MS;
      this.retry();
      this.listener.refused(data.data ? data.data.reason : "", data.message);
    }
  }
}
