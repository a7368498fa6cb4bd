import { useEffect, useState } from "react";
import type { FileTexts, Program } from "../../user-files/program";
import { useRoom } from "../../room/room-context";
import { createPersistentStore, hasShape } from "../../storage/create-store";
import { Autopilot } from "./autopilot";
import { BotDraft } from "../files/bot-drafts";

interface StoredAutopilot {
  readonly code: string;
  readonly role: string;
  readonly source: string;
  /** Absent in values that release 0.1.0 stored. */
  readonly texts?: FileTexts;
}

const NO_AUTOPILOT: StoredAutopilot = { code: "", role: "", source: "" };
/** This tab's active autopilot, which resumes after a reload. */
const storedAutopilot = createPersistentStore(
  "autopilot",
  NO_AUTOPILOT,
  hasShape(NO_AUTOPILOT),
  "sessionStorage",
);

/** The autopilot that drives this person's seat, until they take over or change role. */
export function useAutopilot(): [Autopilot | undefined, (autopilot: Autopilot | undefined) => void] {
  const { connection, mySeat } = useRoom();
  const role = mySeat?.role;
  const [autopilot, setAutopilot] = useState(() => {
    const storedValue = storedAutopilot.get();
    const isSameSeat = storedValue.code === connection.code && storedValue.role === role;
    return isSameSeat ? new Autopilot(connection, restoreProgram(storedValue), storedValue.role) : undefined;
  });
  const [lastRole, setLastRole] = useState(role);
  const [stopped, setStopped] = useState<{ readonly notice: string }>();
  if (role !== lastRole) {
    setLastRole(role);
    if (autopilot && role !== autopilot.role) {
      const seatText = role ? "You drive this seat yourself." : "It has no seat now.";
      setStopped({ notice: `Your bot has stopped, since it was written for another role. ${seatText}` });
      setAutopilot(undefined);
    }
  }
  useEffect(() => stopped && connection.notifications.emit(stopped.notice), [connection, stopped]);

  // The requested seat may not have been assigned yet.
  const activeAutopilot = autopilot?.role === role ? autopilot : undefined;
  useEffect(() => {
    storedAutopilot.set(
      activeAutopilot ? serializeAutopilot(connection.code, activeAutopilot) : NO_AUTOPILOT,
    );
    return activeAutopilot?.engage();
  }, [connection, activeAutopilot]);
  return [activeAutopilot, setAutopilot];
}

function serializeAutopilot(code: string, { role, program: { entry, texts } }: Autopilot): StoredAutopilot {
  return { code, role, source: texts[entry] ?? "", texts };
}

function restoreProgram({ role, source, texts }: StoredAutopilot): Program {
  const entry = BotDraft.forRole(role).file;
  return { entry, texts: { ...texts, [entry]: source } };
}
