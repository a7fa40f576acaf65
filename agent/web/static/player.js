// Plays the reply's sound as it comes, with no gaps between its pieces.

const RATE_HZ = 16000;
const LEAD_S = 0.03;

export class Player {
  #context = null;
  #sources = new Set();
  #silentAt = 0;

  constructor(onChange) {
    this.onChange = onChange;
  }

  get isPlaying() {
    return this.#sources.size > 0;
  }

  // Browsers let sound begin only from a click or a key.
  wake() {
    this.#context ??= new AudioContext({ sampleRate: RATE_HZ });
    this.#context.resume();
  }

  play(pcm) {
    const context = this.#context;
    if (!context) return;
    context.resume(); // a finger that is still down does not count as a click
    const samples = Float32Array.from(new Int16Array(pcm), (sample) => sample / 32768);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE_HZ });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.onended = () => this.#sources.delete(source) && this.onChange();
    const startsAt = this.#silentAt > context.currentTime ? this.#silentAt : context.currentTime + LEAD_S;
    source.start(startsAt);
    this.#silentAt = startsAt + buffer.duration;
    this.#sources.add(source);
    this.onChange();
  }

  stop() {
    this.#sources.forEach((source) => source.stop());
    this.#sources.clear();
    this.#silentAt = 0;
    this.onChange();
  }
}
