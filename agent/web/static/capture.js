// An AudioWorklet: the microphone's samples, at any rate, become frames of 16-bit sound at 16 kHz.

const RATE_HZ = 16000;
const FRAME = 320;
const STEP = sampleRate / RATE_HZ;
// A windowed sinc, which stops what would fold down into the speech.
const REACH = Math.ceil(12 * Math.max(1, STEP));
const CUTOFF = 0.92 / Math.max(1, STEP);
const PHASES = 64;
const KERNEL = Float32Array.from({ length: (REACH + 1) * PHASES }, (_, index) => {
  const distance = Math.min(index / PHASES, REACH);
  const angle = Math.PI * CUTOFF * distance;
  return CUTOFF * (angle ? Math.sin(angle) / angle : 1) * Math.cos((Math.PI * distance) / REACH / 2) ** 2;
});

class Capture extends AudioWorkletProcessor {
  #held = new Float32Array(4096);
  #length = REACH;
  #position = REACH;
  #frame = new Int16Array(FRAME);
  #filled = 0;

  process([[samples]]) {
    if (!samples) return true;
    this.#held.set(samples, this.#length);
    this.#length += samples.length;
    for (; this.#position + REACH < this.#length; this.#position += STEP) this.#emit(this.#sample());
    const spent = Math.max(0, Math.floor(this.#position) - REACH);
    this.#held.copyWithin(0, spent, this.#length);
    this.#length -= spent;
    this.#position -= spent;
    return true;
  }

  #sample() {
    let sum = 0;
    for (let at = Math.ceil(this.#position - REACH); at <= this.#position + REACH; at++) {
      sum += this.#held[at] * KERNEL[Math.round(Math.abs(at - this.#position) * PHASES)];
    }
    return sum;
  }

  #emit(sample) {
    this.#frame[this.#filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
    if (this.#filled < FRAME) return;
    this.port.postMessage(this.#frame);
    this.#filled = 0;
  }
}

registerProcessor("capture", Capture);
