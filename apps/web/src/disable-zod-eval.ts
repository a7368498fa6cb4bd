// Zod probes `eval` when its first schema is built, which the content security policy reports as a violation.
// Zod reads this setting on load, so import this module before any that imports Zod.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
