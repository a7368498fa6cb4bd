/**
 * A refusal to create or join a room, with one of the protocol's `JoinError` codes and a message for the
 * player.
 */
export class JoinRefusedError extends Error {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}
