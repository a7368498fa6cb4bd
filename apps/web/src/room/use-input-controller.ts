import type { Position } from "@peaches/rules";
import { useEffect, useState } from "react";
import { useRoom } from "./room-context";
import { findAssistPreference } from "./use-assist";
import { useSignal, useStore } from "../ui/use-store";
import { InputController } from "../game/input/input-controller";
import { predictPosition } from "../game/input/prediction";
import { useGameKey } from "../game/input/use-keyboard";
import { useWindowEvent } from "../ui/use-window-event";

export interface InputState {
  readonly controller: InputController;
  /** The seat's predicted position. On a Droppy board it is `[0, column]`. */
  readonly at: Position;
  readonly destination: Position | undefined;
}

export function useInputController(): InputState {
  const { connection, snapshot } = useRoom();
  const [controller] = useState(
    () =>
      new InputController(snapshot, (action) => {
        const isAssisted = findAssistPreference(snapshot)?.get();
        connection.send("act", isAssisted ? { ...action, assisted: true } : action);
      }),
  );
  const { pending, destination } = useStore(controller.state);

  useSignal(connection.feed.snapshot, (next) => controller.handleSnapshot(next));
  useSignal(connection.messages.refused, ({ seq }) => seq !== undefined && controller.handleRefusal(seq));
  useSignal(connection.status, () => controller.reset());
  const stop = (): void => controller.stop();
  useGameKey("stop", stop);
  // A key released in another window fires no `keyup` here.
  useWindowEvent("blur", stop);
  useWindowEvent("visibilitychange", stop, { capture: true });
  useEffect(() => () => controller.stop(), [controller]);

  return { controller, at: predictPosition(snapshot.viewSnapshot, pending).at, destination };
}
