// An audio worklet: the microphone at its own rate in, tenths of a second of 16 kHz 16-bit samples out.

const RATE = 16000;

class Capture extends AudioWorkletProcessor {
  chunk = new Int16Array(RATE / 10);
  filled = 0;
  sum = 0;
  count = 0;
  phase = 0;

  process([[samples = []]]) {
    for (const sample of samples) {
      // Averaging the samples that fall into each slot keeps high notes from folding down into speech.
      this.sum += sample;
      this.count += 1;
      this.phase += RATE;
      if (this.phase < sampleRate) continue;
      for (; this.phase >= sampleRate; this.phase -= sampleRate) this.put(this.sum / this.count);
      this.sum = this.count = 0;
    }
    return true;
  }

  put(sample) {
    this.chunk[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
    if (this.filled < this.chunk.length) return;
    this.port.postMessage(this.chunk);
    this.filled = 0;
  }
}

registerProcessor("capture", Capture);
