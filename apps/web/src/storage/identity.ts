import { isBlank, isTooLong, LIMITS } from "@peaches/protocol";
import { createPersistentStore, isString } from "./create-store";
import { initializeExperience } from "./experience";

const SECRET_BYTES = 16;
const NAME_ADJECTIVES = [
  "Sunny",
  "Merry",
  "Brave",
  "Nimble",
  "Cosy",
  "Lucky",
  "Plucky",
  "Jolly",
  "Dozy",
  "Zesty",
];
const NAME_ANIMALS = ["Otter", "Robin", "Badger", "Hare", "Finch", "Newt", "Fox", "Mole", "Wren", "Lamb"];

const isName = (value: unknown): value is string =>
  isString(value) && !isBlank(value) && !isTooLong(value, LIMITS.name);

// In sessionStorage, so that each tab is a separate person and a reload keeps the identity.
const token = createPersistentStore("token", "", isString, "sessionStorage");
const tabName = createPersistentStore("tabName", "", isName, "sessionStorage");

const lastChosenName = createPersistentStore("name", "", isName);
const browserId = createPersistentStore("browser", "", isString);

/** Unlike `crypto.randomUUID`, this works in an insecure context (plain HTTP). */
export function generateSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function getTabToken(): string {
  if (!token.get()) token.set(generateSecret());
  return token.get();
}

/** An id that all tabs of this browser share. */
export function getBrowserId(): string {
  initializeExperience();
  if (!browserId.get()) browserId.set(generateSecret());
  return browserId.get();
}

/** Gives this tab the token and name of another tab. */
export function adoptIdentity(person: { readonly token: string; readonly name: string }): void {
  token.set(person.token);
  tabName.set(person.name);
}

export function getPlayerName(): string {
  if (!tabName.get())
    tabName.set(lastChosenName.get() || `${pickRandom(NAME_ADJECTIVES)} ${pickRandom(NAME_ANIMALS)}`);
  return tabName.get();
}

export function savePlayerName(name: string): void {
  tabName.set(name);
  lastChosenName.set(name);
}

function pickRandom(words: readonly string[]): string | undefined {
  return words[Math.floor(Math.random() * words.length)];
}
