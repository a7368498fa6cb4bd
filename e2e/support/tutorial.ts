import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "./processes";

/**
 * Does what docs/tutorial.md says: saves each block of code under the name in its first line, runs each
 * `npx` command but the one that serves, and finds each block of text in the last command's output.
 * A command must succeed, unless it is marked `# fails`.
 */
export async function followTutorial(directory: string, runNpx: (args: string[]) => Promise<string>) {
  const tutorial = readFileSync(join(ROOT, "docs/tutorial.md"), "utf8");
  let output = "";
  for (const [, language, block] of tutorial.matchAll(/^```(\w+)\n(.*?)^```/gms)) {
    if (language === "text") {
      expect(output).toContain(block.trim());
    } else if (language === "sh") {
      for (const [, command, fails] of block.matchAll(/^npx (?!peaches serve)(.*?)( # fails.*)?$/gm)) {
        const running = runNpx(command.split(" "));
        if (fails) await expect(running).rejects.toThrow();
        output = fails ? await running.catch(String) : await running;
      }
    } else {
      writeFileSync(join(directory, String(/^\/\/ (\S+)/.exec(block)?.[1])), block);
    }
  }
}
