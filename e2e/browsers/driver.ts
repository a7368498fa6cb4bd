export type KeyName = `Arrow${"Up" | "Down" | "Left" | "Right"}` | "Backspace" | "Control" | "a" | "h";

/** The browser operations that the journey uses. Playwright can drive neither Debian's Firefox nor its WebKit. */
export interface Driver {
  open(url: string): Promise<void>;
  /** Runs a function in the page. Its arguments and its result travel as JSON. */
  evaluate<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
  /** Clicks a point of the window, with the browser's own pointer. */
  click(x: number, y: number): Promise<void>;
  /** Presses these keys together. */
  press(...keys: KeyName[]): Promise<void>;
  /** A PNG of the window. */
  screenshot(): Promise<Buffer>;
  quit(): Promise<void>;
}

export const WINDOW_SIZE = { width: 1000, height: 640 };

export function requireProgram(program: string | undefined, name: string): string {
  if (!program)
    throw new Error(`${name} is not installed. scripts/install-browser.js names its Debian package.`);
  return program;
}
