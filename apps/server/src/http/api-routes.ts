import { BROWSER_HEADER } from "@peaches/protocol";
import type { RequestHandler } from "express";
import type { DailyGames } from "../daily/daily-games";
import { REPLAY_EXTENSION } from "@peaches/replay";
import { pluralize } from "@peaches/rules";
import type { ReplayStore } from "../storage/replay-store";

export function createDailyHandler(daily: DailyGames): RequestHandler {
  return async (request, response) => {
    const { openDays } = daily;
    const { day = openDays[0] } = request.query;
    const browser = request.get(BROWSER_HEADER);
    if (typeof day !== "string" || !(await daily.isDayOpen(day, browser)))
      response.status(404).json({ error: `Ask for today or yesterday: ${openDays.join(" or ")}.` });
    else if (request.query.bots === "no") response.json(await daily.getStandings(day, browser));
    else response.json(await daily.getInfo(day, browser));
  };
}

/** Enough of the id to distinguish downloads, and too little to reconstruct the link. */
const FILE_NAME_ID_LENGTH = 8;

/** A replay gets its id only when the game ends, so a running game's replay cannot be requested. */
export function createReplayHandler(replays: ReplayStore): RequestHandler<{ id: string }> {
  return async ({ params: { id } }, response) => {
    const file = await replays.find(id);
    if (!file) {
      const retentionMessage = `This server keeps them for ${pluralize(replays.keepDays, "day")}.`;
      response.status(404).json({ error: `There is no such replay. ${retentionMessage}` });
      return;
    }
    if (file.length === 0) {
      response.status(410).json({ error: "This replay was lost when the server's storage was damaged." });
      return;
    }
    response
      .attachment(`game-${id.slice(0, FILE_NAME_ID_LENGTH)}${REPLAY_EXTENSION}`)
      .type("application/octet-stream")
      .set("Cache-Control", "private, max-age=3600, no-transform")
      .send(file);
  };
}
