/** One note of an oscillator. Times are in seconds from the start of its tune. */
export interface Note {
  readonly startSeconds: number;
  readonly durationSeconds: number;
  readonly hertz: number;
  /** The frequency at the end of the note. */
  readonly endHertz: number;
  readonly wave: OscillatorType;
  readonly gain: number;
}

export type Tune = readonly Note[];

const [C4, E4, F4, G4, A4] = [262, 330, 349, 392, 440];
const [C5, D5, E5, G5, A5] = [523, 587, 659, 784, 880];
const [C6, E6, G6] = [1047, 1319, 1568];
/** The duration of a melody's notes in beats. Above 1, consecutive notes overlap. */
const SUSTAIN_BEATS = 1.8;

function createNote(
  hertz: number,
  endHertz: number,
  durationSeconds: number,
  overrides: Partial<Note> = {},
): Note {
  return { startSeconds: 0, durationSeconds, hertz, endHertz, wave: "triangle", gain: 1, ...overrides };
}

function createMelody(pitches: readonly number[], beatSeconds: number, overrides: Partial<Note> = {}): Tune {
  const start = overrides.startSeconds ?? 0;
  return pitches.map((hertz, index) =>
    createNote(hertz, hertz, beatSeconds * SUSTAIN_BEATS, {
      ...overrides,
      startSeconds: start + index * beatSeconds,
    }),
  );
}

function createChord(pitches: readonly number[], startSeconds: number, length: number): Tune {
  return pitches.map((hertz) => createNote(hertz, hertz, length, { startSeconds, gain: 0.5 }));
}

/** A sawtooth sounds much louder than a triangle at the same gain. */
const SAWTOOTH_VOICE = { wave: "sawtooth", gain: 0.35 } as const;
const SINE_VOICE = { wave: "sine", gain: 0.8 } as const;

export const TUNES = {
  step: [createNote(190, 120, 0.05, { gain: 0.3 })],
  pick: [
    createNote(380, 720, 0.08, SINE_VOICE),
    createNote(480, 920, 0.09, { ...SINE_VOICE, startSeconds: 0.07 }),
  ],
  drop: [createNote(420, 200, 0.12)],
  deposit: [...createMelody([G4, C5, E5], 0.07), ...createChord([C5, G5], 0.21, 0.35)],
  eat: [0, 0.11, 0.22].map((startSeconds) => createNote(320, 190, 0.07, { startSeconds })),
  badPeach: [createNote(330, 260, 0.16), createNote(280, 150, 0.3, { startSeconds: 0.15 })],
  bees: [createNote(205, 260, 0.55, SAWTOOTH_VOICE), createNote(213, 247, 0.55, SAWTOOTH_VOICE)],
  dodge: [createNote(500, 1100, 0.14, { ...SINE_VOICE, gain: 0.5 })],
  bear: [createNote(110, 62, 0.6, SAWTOOTH_VOICE), createNote(117, 58, 0.6, SAWTOOTH_VOICE)],
  munch: [0, 0.16, 0.32].map((startSeconds) => createNote(170, 95, 0.12, { startSeconds })),
  pit: [createNote(880, 170, 0.42, SINE_VOICE), createNote(130, 50, 0.2, { startSeconds: 0.4 })],
  ouch: [createNote(360, 190, 0.16)],
  out: createMelody([G4, E4, C4], 0.2),
  wake: createMelody([C4, G4, C5], 0.1),
  discovery: createMelody([G5, C6], 0.08, { ...SINE_VOICE, gain: 0.5 }),
  warning: [createNote(294, 277, 0.35, { ...SINE_VOICE, gain: 0.6 })],
  report: createMelody([C5, G5], 0.1),
  call: [createNote(G5, A5, 0.18, SINE_VOICE), createNote(E5, D5, 0.3, { ...SINE_VOICE, startSeconds: 0.2 })],
  alarm: createMelody([A5, E5, A5, E5, A5, E5], 0.13, { wave: "square", gain: 0.35 }),
  /** The watchtower's bell: the longest and highest alert. */
  summons: [0, 0.42, 0.84].flatMap((startSeconds) => [
    ...createMelody([E6, C6], 0.16, { startSeconds, wave: "square", gain: 0.4 }),
    ...createChord([E5, C6], startSeconds, 0.4),
  ]),
  limp: [createNote(G4, E4, 0.14, { startSeconds: 0.6 }), createNote(E4, 220, 0.3, { startSeconds: 0.8 })],
  mend: createMelody([E5, G5, C6], 0.08, SINE_VOICE),
  rest: createMelody([C5, E5], 0.14, { ...SINE_VOICE, gain: 0.4 }),
  plank: [0, 0.12, 0.24].map((startSeconds) =>
    createNote(260, 110, 0.06, { startSeconds, wave: "square", gain: 0.4 }),
  ),
  dash: [createNote(300, 1400, 0.25, SAWTOOTH_VOICE)],
  lantern: [createNote(C4, C5, 0.3, SINE_VOICE), ...createChord([C5, G5, E6], 0.25, 1)],
  beckon: [
    createNote(G5, C6, 0.14, SINE_VOICE),
    createNote(G5, C6, 0.22, { ...SINE_VOICE, startSeconds: 0.2 }),
  ],
  shake: [
    ...createMelody([110, 131, 110, 131], 0.06, SAWTOOTH_VOICE),
    ...createMelody([G6, E6, C6, G5, E5, C5], 0.06, { startSeconds: 0.25 }),
  ],
  stash: createMelody([E4, G4, 311, C5], 0.08),
  dusk: [0, 0.7].flatMap((at) => createChord([196, G4, 466], at, 1.3)),
  helpComing: createMelody([C5, D5, E5], 0.09),
  rescue: [...createMelody([G4, C5, E5, G5, E5], 0.09), ...createChord([C5, E5, G5], 0.45, 0.6)],
  recall: createMelody([E5, C5, A4], 0.12),
  offer: createMelody([D5, A5], 0.11, SINE_VOICE),
  sale: createMelody([E6, G6, G6], 0.07, { ...SINE_VOICE, gain: 0.6 }),
  theft: [
    ...createMelody([A4, 415, G4], 0.07),
    createNote(400, 1300, 0.16, { ...SINE_VOICE, startSeconds: 0.22 }),
  ],
  whistle: [
    createNote(1400, 1700, 0.09, SINE_VOICE),
    createNote(1400, 1800, 0.22, { ...SINE_VOICE, startSeconds: 0.12 }),
  ],
  food: [createNote(G4, C5, 0.08), createNote(C5, E5, 0.14, { startSeconds: 0.07 })],
  prize: createMelody([C6, E6, G6], 0.05, SINE_VOICE),
  penalty: [createNote(200, 90, 0.22), createNote(150, 80, 0.18, SAWTOOTH_VOICE)],
  boardEnded: createMelody([G5, E5, G5, C5], 0.11),
  win: [...createMelody([C5, E5, G5, C6, G5, A5], 0.13), ...createChord([C5, E5, G5, C6], 0.8, 1.1)],
  loss: [...createMelody([C5, A4, G4, F4], 0.24), ...createChord([220, C4, E4], 0.96, 1.1)],
  tick: createMelody([C5], 0.06, SINE_VOICE),
  go: createChord([C5, G5, C6], 0, 0.45),
  refused: createMelody([196, 175], 0.07, { gain: 0.7 }),
  ping: createMelody([E6, C6], 0.1, { ...SINE_VOICE, gain: 0.6 }),
  chat: [createNote(600, 850, 0.08, { ...SINE_VOICE, gain: 0.5 })],
} satisfies Record<string, Tune>;

export type TuneName = keyof typeof TUNES;
