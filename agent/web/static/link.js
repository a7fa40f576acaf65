// The WebSocket to the server. It opens when there is something to send, and again whenever it drops.

import { keep, recall } from "./stored.js";

const REPLACED = 4000;
const RETRY_MS = [300, 1000, 2000, 4000];
const PING_MS = 5000;
const MOST_MISSED_PINGS = 3;
const MOST_QUEUED_SOUND = 1000;

export class Link {
  #socket = null;
  #isReady = false;
  #queue = [];
  #failures = 0;
  #missedPings = 0;
  #retry = null;
  #session = recall("session");

  // `on` has a function for each type of message, and `sound` and `dropped`.
  constructor(on, isVoiced) {
    this.on = on;
    this.isVoiced = isVoiced;
    // A network that has gone away does not close the socket.
    setInterval(() => this.#ping(), PING_MS);
    addEventListener("offline", () => this.#socket && this.#drop());
    addEventListener("online", () => this.#retry && this.#connect());
  }

  get isActive() {
    return Boolean(this.#socket || this.#retry);
  }

  resume() {
    if (this.#session) this.open();
  }

  open() {
    if (!this.isActive) this.#connect();
  }

  send(type, fields = {}) {
    const message = JSON.stringify({ type, ...fields });
    if (this.#isReady) return this.#socket.send(message);
    this.#queue.push(message);
    this.open();
  }

  // Sound from a held button is worth sending late. Live sound is not.
  sendSound(pcm, canWait) {
    if (this.#isReady) this.#socket.send(pcm);
    else if (canWait && this.#queue.length < MOST_QUEUED_SOUND) this.#queue.push(pcm);
  }

  end() {
    if (this.#isReady) this.send("end");
    this.#finish({ cause: "left" });
  }

  #connect() {
    this.#release();
    const socket = (this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/talk`));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(JSON.stringify({ type: "start", session: this.#session, voice: this.isVoiced() }));
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = ({ code }) => (code === REPLACED ? this.#finish({ cause: "replaced" }) : this.#drop());
  }

  #receive(data) {
    this.#missedPings = 0;
    if (typeof data !== "string") return this.on.sound(data);
    const message = JSON.parse(data);
    if (message.type === "ended") return this.#finish(message);
    if (message.type === "session") {
      this.#session = message.session;
      keep("session", message.session);
      [this.#isReady, this.#failures] = [true, 0];
      const queued = this.#queue.splice(0);
      queued.forEach((each) => this.#socket.send(each));
      return this.on.session(message, queued.length > 0);
    }
    this.on[message.type]?.(message);
  }

  #ping() {
    if (!this.#socket) return;
    if (++this.#missedPings > MOST_MISSED_PINGS) this.#drop();
    else if (this.#isReady) this.send("ping");
  }

  #drop() {
    this.#release();
    this.#retry = setTimeout(() => this.#connect(), RETRY_MS[this.#failures] ?? RETRY_MS.at(-1));
    if (!this.#failures++) this.on.dropped();
  }

  #finish(message) {
    this.#release();
    [this.#session, this.#queue, this.#failures] = [null, [], 0];
    keep("session", null);
    this.on.ended(message);
  }

  #release() {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.#retry, this.#isReady, this.#missedPings] = [null, null, false, 0];
  }
}
