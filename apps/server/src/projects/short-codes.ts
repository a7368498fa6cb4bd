import { generateCode } from "../matchmaking/room-codes";

/** Two room codes: ten letters, which cannot be guessed within the limit on wrong codes. */
export function generateShortCode(): string {
  return generateCode() + generateCode();
}
