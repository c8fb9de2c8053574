// Runs before a page's own scripts, and keeps what a test needs to know to stop waiting.

window.traffic = { unanswered: 0, party: null, revision: -1, click: { at: -Infinity, x: 0, y: 0 } };

window.WebSocket = class extends WebSocket {
  asked = 0;

  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => {
      if (data.startsWith("43") && this.asked) this.count(-1);
      if (data.startsWith('42["view"')) traffic.revision = JSON.parse(data.slice(2))[1].revision;
      if (data.startsWith('42["closed"') || data.startsWith("44")) traffic.party = null;
    });
    this.addEventListener("close", () => this.forget());
  }

  count(change) {
    this.asked += change;
    traffic.unanswered += change;
  }

  forget() {
    this.count(-this.asked);
    if (traffic.socket === this) traffic.party = null;
  }

  send(packet) {
    if (packet.startsWith("40"))
      Object.assign(traffic, { socket: this, party: JSON.parse(packet.slice(2)).party });
    if (packet.startsWith("42")) this.count(1);
    super.send(packet);
  }

  close() {
    this.forget();
    super.close();
  }
};

const realFetch = window.fetch.bind(window);
window.fetch = async (path, options) => {
  if (path.endsWith("forecast")) return realFetch(path, options); // No tap depends on one.
  traffic.unanswered++;
  try {
    const response = await realFetch(path, options);
    await response.clone().text();
    return response;
  } finally {
    setTimeout(() => traffic.unanswered--);
  }
};

addEventListener("click", ({ timeStamp, x, y }) => (traffic.click = { at: timeStamp, x, y }), true);
