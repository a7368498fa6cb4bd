import type { GameEvent } from "@peaches/rules";
import { muted } from "../storage/preferences";
import { chooseSounds, FULL_VOLUME, type Sound, type SoundListener } from "./choose-sounds";
import { playTune, resumeAudioOnGesture } from "./synthesiser";
import { SoundThrottle } from "./throttle";
import { TUNES } from "./tunes";

type UiSound = "tick" | "go" | "refused" | "ping" | "chat";

const throttle = new SoundThrottle();
resumeAudioOnGesture();

function playSound(sound: Sound): void {
  if (document.hidden || muted.get()) return;
  if (throttle.tryAcquire(sound, performance.now())) playTune(TUNES[sound.tune], sound.volume);
}

export function playEventSounds(events: readonly GameEvent[], listener: SoundListener): void {
  for (const sound of chooseSounds(events, listener)) playSound(sound);
}

/** Plays a sound that has no corresponding game event. */
export function playUiSound(name: UiSound): void {
  playSound({ tune: name, volume: FULL_VOLUME });
}
