import { expect, test } from "./support/fixtures";
import { findFreePort, ROOT, startService } from "./support/processes";

// Only a development build runs StrictMode, which mounts every page twice.
test("under npm run dev and React's StrictMode, a visitor joins once and takes one seat", async ({
  openPage,
}) => {
  const env = {
    ...process.env,
    PORT: String(await findFreePort()),
    DATA: test.info().outputPath("data"),
    NO_COLOR: "1",
    FORCE_COLOR: "0",
  };
  const dev = await startService(
    [process.execPath, "scripts/dev.js"],
    { cwd: ROOT, env },
    /Peaches is ready/,
    /Local: +(\S+)/,
  );
  try {
    const ann = await openPage(dev.url);
    await ann.clickButton("Create room");
    await ann.takeSeat("Hunter");
    const bob = await openPage(dev.url);
    const sockets: string[] = [];
    bob.page.on("websocket", (socket) => socket.url().includes("sessionId") && sockets.push(socket.url()));
    await bob.page.goto(ann.link);
    await bob.takeSeat("Pit Finder");

    await expect(
      ann.page.getByRole("list", { name: "People in the room" }).getByRole("listitem"),
    ).toHaveCount(2);
    await expect(ann.page.locator(".role-seats [data-driver=human]")).toHaveCount(2);
    expect(sockets).toHaveLength(1);
    await ann.startGame(bob);
    await bob.walk("up");
    await expect(bob.canvas).toHaveCount(1);
    await Promise.all([ann.page.close(), bob.page.close()]);
  } finally {
    await dev.stop();
  }
});
