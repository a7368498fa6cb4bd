import type { Note, Tune } from "./tunes";

/** The master volume, from 0 to 1. */
const MASTER_GAIN = 0.16;
const ATTACK_SECONDS = 0.008;
/** An exponential ramp cannot reach zero. */
const FADE_END_RATIO = 0.02;
/** Softens square and sawtooth waves. */
const LOW_PASS_HERTZ = 2800;

/** The node that notes connect to. Undefined until the browser allows audio. */
let output: AudioNode | undefined;
let context: AudioContext | undefined;

/**
 * Creates or resumes the audio context. Browsers block audio before a user gesture, and may suspend it later.
 */
function resumeAudio(): void {
  // Some keys, such as Escape, are not user gestures. Older browsers have no `userActivation`.
  if ("userActivation" in navigator && !navigator.userActivation.hasBeenActive) return;
  if (!context) {
    context = new AudioContext();
    output = new BiquadFilterNode(context, { type: "lowpass", frequency: LOW_PASS_HERTZ });
    output.connect(context.destination);
  }
  // This rejects if there is no audio device, and the game stays silent.
  if (context.state !== "running") context.resume().catch(() => undefined);
}

export function resumeAudioOnGesture(): void {
  for (const gesture of ["pointerup", "keydown"])
    window.addEventListener(gesture, resumeAudio, { capture: true });
}

/**
 * This module may load after the gesture that opened the game, so the first sound also tries to start audio.
 */
function resumeAudioIfAllowed(): void {
  if (!context && "userActivation" in navigator) resumeAudio();
}

function playNote(note: Note, volume: number, destination: AudioNode): void {
  const start = destination.context.currentTime + note.startSeconds;
  const end = start + note.durationSeconds;
  const peakGain = MASTER_GAIN * note.gain * volume;

  const oscillator = new OscillatorNode(destination.context, { type: note.wave });
  oscillator.frequency.setValueAtTime(note.hertz, start).exponentialRampToValueAtTime(note.endHertz, end);
  const envelope = new GainNode(destination.context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(peakGain, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(peakGain * FADE_END_RATIO, end);

  oscillator.connect(envelope).connect(destination);
  oscillator.onended = () => envelope.disconnect();
  oscillator.start(start);
  oscillator.stop(end);
}

/** Does nothing while audio is suspended, because queued notes would all play together on resume. */
export function playTune(tune: Tune, volume: number): void {
  resumeAudioIfAllowed();
  if (!output || context?.state !== "running") return;
  for (const note of tune) playNote(note, volume, output);
}
