import { NODE_INSPECT } from "../fields";
import type { Colour } from "../identity";

const MAX_CHANNEL = 255;

/** A colour. Each channel is a whole number from 0 to 255. */
export class RGB {
  /** The colour red. */
  static readonly RED: RGB = new RGB(255, 0, 0);
  /** The colour green. */
  static readonly GREEN: RGB = new RGB(0, 255, 0);
  /** The colour blue. */
  static readonly BLUE: RGB = new RGB(0, 0, 255);
  /** The colour yellow. */
  static readonly YELLOW: RGB = new RGB(255, 255, 0);
  /** The colour magenta. */
  static readonly MAGENTA: RGB = new RGB(255, 0, 255);
  /** The colour cyan. */
  static readonly CYAN: RGB = new RGB(0, 255, 255);

  /** The red channel, from 0 to 255. */
  readonly red: number;
  /** The green channel, from 0 to 255. */
  readonly green: number;
  /** The blue channel, from 0 to 255. */
  readonly blue: number;

  /** Creates a colour from three channels, or a gray from one value. */
  constructor(gray: number);
  constructor(red: number, green: number, blue: number);
  constructor(...channels: number[]) {
    const [red, green = red, blue = red] = channels as [number, number?, number?];
    const isValid = (channel: number): boolean =>
      Number.isInteger(channel) && channel >= 0 && channel <= MAX_CHANNEL;
    if (![1, 3].includes(channels.length) || !channels.every(isValid))
      throw new RangeError(
        `new RGB takes one or three whole numbers from 0 to ${MAX_CHANNEL}, not (${channels.join(", ")}).`,
      );
    this.red = red;
    this.green = green;
    this.blue = blue;
  }

  /** Returns whether `other` has the same three channels. */
  equals(other: RGB): boolean {
    return other instanceof RGB && String(this) === String(other);
  }

  /** Returns the colour as `#rrggbb`. */
  toString(): Colour {
    return `#${[this.red, this.green, this.blue].map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
  }

  /** @internal */
  [NODE_INSPECT](): string {
    return this.toString();
  }
}

export function parseColour(colour: Colour): RGB {
  const parseChannel = (index: number): number => Number.parseInt(colour.slice(index, index + 2), 16);
  return new RGB(parseChannel(1), parseChannel(3), parseChannel(5));
}
