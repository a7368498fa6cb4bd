import { useRef, useState } from "react";

export interface Action {
  readonly isPending: boolean;
  /** The message of the error with which the last task rejected. */
  readonly errorMessage?: string;
  /** Does nothing while an earlier task is pending. */
  runTask(task: () => Promise<unknown>): void;
  clearError(): void;
}

/** Tracks one asynchronous task at a time, such as a form's request. */
export function useAction(): Action {
  const [state, setState] = useState<Pick<Action, "isPending" | "errorMessage">>({ isPending: false });
  const isRunning = useRef(false);
  async function runTask(task: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isPending: true });
    let errorMessage: string | undefined;
    try {
      await task();
    } catch (error) {
      errorMessage = (error as Error).message;
    }
    isRunning.current = false;
    setState({ isPending: false, errorMessage });
  }
  return { ...state, runTask, clearError: () => setState(({ isPending }) => ({ isPending })) };
}
