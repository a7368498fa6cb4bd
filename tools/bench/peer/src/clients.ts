import { randomUUID } from "node:crypto";
import { Client } from "boardgame.io/client";
import { SocketIO } from "boardgame.io/multiplayer";
import { PLAYERS_PER_ROOM, type RoomFiller } from "../../src/clients/client-pool";
import { MoveGenerator } from "../../src/clients/move-generator";
import { MAP_SIZE, WALK } from "./walk";

export const fillPeerRoom: RoomFiller = async ({ url }, { roundMs }, pool) => {
  const matchID = randomUUID();
  for (let seat = 0; seat < PLAYERS_PER_ROOM; seat++) {
    const multiplayer = SocketIO({ server: url, socketOpts: { transports: ["websocket"], forceNew: true } });
    const client = Client({
      game: WALK,
      numPlayers: PLAYERS_PER_ROOM,
      matchID,
      playerID: `${seat}`,
      multiplayer,
      debug: false,
    });
    const moveGenerator = new MoveGenerator(pool);
    await new Promise((resolve) => {
      client.subscribe((state) => {
        if (state) resolve(moveGenerator.recordAcknowledgement(state.G.players[seat]?.lastSeq));
      });
      client.start();
    });
    const timer = setInterval(() => {
      const player = client.getState()?.G.players[seat];
      if (player) client.moves.act?.(moveGenerator.nextMove({ ...player, rows: MAP_SIZE, cols: MAP_SIZE }));
    }, roundMs);
    pool.add(() => {
      clearInterval(timer);
      client.stop();
    });
  }
};
