// Engine.IO over plain requests, behind the little of a WebSocket's interface that `Socket` uses.

const SEPARATOR = "\x1e";
const CLOSE = "1";

export class LongPoll {
  constructor() {
    /** @type {((message: {data: string}) => void) | null} */
    this.onmessage = null;
    /** @type {(() => void) | null} */
    this.onclose = null;
    /** @type {string[]} */
    this.unsent = [];
    this.session = "";
    this.sending = false;
    this.requests = new AbortController();
    this.listen().catch(() => this.lose());
  }

  /** @param {string} packet */
  send(packet) {
    this.unsent.push(packet);
    if (!this.sending) this.flush().catch(() => this.lose());
  }

  close() {
    if (this.requests.signal.aborted) return;
    this.requests.abort();
    // Otherwise the seat would look present until a ping went unanswered.
    if (this.session) fetch(this.address(), { method: "POST", body: CLOSE, keepalive: true }).catch(() => {});
  }

  async listen() {
    for (;;) {
      for (const data of (await this.request({})).split(SEPARATOR)) {
        if (data.startsWith("0")) this.session = JSON.parse(data.slice(1)).sid;
        if (data === CLOSE) return this.lose();
        if (data && this.onmessage) this.onmessage({ data });
      }
    }
  }

  /** One request at a time, so that taps arrive in their order. */
  async flush() {
    this.sending = true;
    while (this.unsent.length)
      await this.request({ method: "POST", body: this.unsent.splice(0).join(SEPARATOR) });
    this.sending = false;
  }

  /** @param {RequestInit} options */
  async request(options) {
    const response = await fetch(this.address(), {
      ...options,
      cache: "no-store",
      signal: this.requests.signal,
    });
    if (!response.ok) throw new Error(String(response.status));
    return response.text();
  }

  address() {
    const session = this.session && `&sid=${this.session}`;
    return `/socket.io/?EIO=4&transport=polling${session}`;
  }

  lose() {
    if (this.onclose) this.onclose();
  }
}
