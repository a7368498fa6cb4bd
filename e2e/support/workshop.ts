import { expect } from "./fixtures";
import type { User } from "./user";

const GAME_TIMEOUT = { timeout: 60_000 };

/** The body begins on line 4. */
export const createBotSource = (body: string) => `import { Bot } from "peaches-adventure";
export default class extends Bot {
  decide(view: any, memory: any): any {
${body}
    return { intent: { type: "wait" }, reason: "Resting" };
  }
}`;

export const getEditor = ({ page }: User) => page.getByRole("textbox", { name: "Your code" });
export const getProblems = ({ page }: User) =>
  page.getByRole("list", { name: "Problems" }).getByRole("listitem");
export const openFile = ({ page }: User, label: string) =>
  page.getByRole("combobox", { name: "File" }).selectOption({ label });
export const chooseRole = (user: User, role: string) => openFile(user, `${role} bot`);

const stubbedPages = new WeakSet<object>();

/** TypeScript takes a second or two of a core to start, so only the type-checking test loads it. */
async function stubTypesWorker({ page }: User) {
  if (stubbedPages.has(page)) return;
  stubbedPages.add(page);
  await page.route(/types-worker/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "onmessage = () => postMessage(undefined);" }),
  );
}

/** Adds the template `label` from the New dialog, and replaces its text with `code` if that is given. */
export async function addFile(user: User, label: string, code?: string) {
  await user.clickButton("New");
  await user.page.getByRole("dialog").getByRole("button", { name: label, exact: true }).click();
  await expect(user.page.getByRole("dialog")).toHaveCount(0);
  if (code !== undefined) await writeCode(user, code);
}

export async function writeCode(user: User, code: string) {
  await stubTypesWorker(user);
  await getEditor(user).press("Control+a");
  await user.page.keyboard.insertText(code);
}

export async function runBot(user: User) {
  await user.clickButton("Run");
  await expect(user.getRegion("Output")).toContainText("Your bot scored", GAME_TIMEOUT);
}

/** Runs `code` as a Catcher bot. Droppy is the shortest game, so use it wherever the role does not matter. */
export async function runCatcherBot(user: User, code: string) {
  await chooseRole(user, "Catcher");
  await writeCode(user, code);
  await runBot(user);
}
