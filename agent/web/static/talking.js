// The two ways to talk: hands-free, and while a button is held. The microphone is open only for them.

import { $, notify } from "./dom.js";
import { LOST, openMicrophone, whyNot } from "./microphone.js";

// People let go as they say the last word, and the sound of it is still on its way.
const TAIL_MS = 250;

export class Talking {
  isHandsFree = false;
  #isDown = false;
  #isHeld = false;
  #close = null;
  #opening = null;
  #tail = null;

  // `on` has `opening`, `opened`, `said` and `change`.
  constructor(link, on) {
    this.link = link;
    this.on = on;
    $("talk").onclick = () => this.#setHandsFree(!this.isHandsFree);
    this.#watchHold($("hold"));
  }

  get activity() {
    if (this.#opening) return "Waiting for the microphone…";
    if (this.#isHeld) return "Listening. Let go to send.";
    return this.isHandsFree ? "Listening." : "The microphone is off.";
  }

  stop() {
    clearTimeout(this.#tail);
    this.isHandsFree = this.#isDown = this.#isHeld = false;
    this.#settle();
  }

  // The server forgets a press when the connection drops.
  forgetPress() {
    this.#isDown = this.#isHeld = false;
    this.#settle();
  }

  #watchHold(hold) {
    const isKey = (event) => event.key === " " || event.key === "Enter";
    hold.onpointerdown = (event) => {
      if (event.button) return;
      hold.setPointerCapture(event.pointerId);
      this.#press();
    };
    hold.onpointerup = hold.onpointercancel = hold.onblur = () => this.#release();
    hold.oncontextmenu = (event) => event.preventDefault();
    hold.onkeydown = hold.onkeyup = (event) => {
      if (!isKey(event)) return;
      event.preventDefault();
      event.type === "keyup" ? this.#release() : event.repeat || this.#press();
    };
    // A screen reader or a switch sends a click with no press.
    hold.onclick = (event) => event.detail || (this.#isDown ? this.#release() : this.#press());
  }

  async #setHandsFree(on) {
    this.isHandsFree = on;
    if (on && (await this.#open()) && this.isHandsFree) this.link.open();
    this.#settle();
  }

  async #press() {
    clearTimeout(this.#tail);
    this.#isDown = true;
    if ((await this.#open()) && !this.#isHeld) {
      this.#isHeld = this.#isDown;
      this.#isHeld ? this.link.send("press") : notify("Keep the button down while you speak.");
    }
    this.#settle();
  }

  #release() {
    if (!this.#isDown) return;
    this.#isDown = false;
    this.#tail = setTimeout(() => {
      if (this.#isHeld) {
        this.link.send("release");
        this.on.said();
      }
      this.#isHeld = false;
      this.#settle();
    }, TAIL_MS);
  }

  async #open() {
    notify("");
    this.on.opening();
    if (!this.#close) {
      this.#opening ??= openMicrophone((frame) => this.#take(frame), () => this.#fail(LOST))
        .then((close) => (this.#close = close), (error) => this.#fail(whyNot(error)))
        .finally(() => (this.#opening = null));
      this.on.change();
      await this.#opening;
    }
    if (this.#close) this.on.opened();
    return Boolean(this.#close);
  }

  #fail(words) {
    if (this.#isHeld) this.link.send("release");
    this.stop();
    notify(words, "You can still type.");
  }

  #take(frame) {
    if (this.#isHeld || this.isHandsFree) this.link.sendSound(frame, this.#isHeld);
    const peak = frame.reduce((most, sample) => Math.max(most, sample), 0) / 32768;
    $("microphone").style.setProperty("--level", Math.sqrt(peak).toFixed(1));
  }

  #settle() {
    if (!(this.isHandsFree || this.#isDown || this.#isHeld)) {
      this.#close?.();
      this.#close = null;
    }
    $("talk").setAttribute("aria-pressed", this.isHandsFree);
    $("hold").setAttribute("aria-pressed", this.#isHeld);
    this.on.change();
  }
}
