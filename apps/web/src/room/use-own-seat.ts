import { findRole } from "../format";
import { useRoom } from "./room-context";

interface OwnSeat {
  readonly isDriving: boolean;
  /** What plays the seat while the member does not drive it. */
  readonly automaticDriver: "play()" | "a bot";
  setDriving(isDriving: boolean): void;
}

/** The seat of this member's Player class in a project's room. Undefined if they have none. */
export function useOwnSeat(): OwnSeat | undefined {
  const { connection, snapshot, me, mySeat } = useRoom();
  const member = snapshot.project?.members.find(({ person }) => person === me?.id);
  if (member?.seat === undefined) return undefined;
  const { seat, role } = member;
  return {
    isDriving: mySeat !== undefined,
    automaticDriver: findRole(snapshot, role)?.hasOwnLogic ? "play()" : "a bot",
    setDriving: (isDriving) =>
      isDriving ? connection.send("sit", { seat }) : connection.send("stand", undefined),
  };
}
