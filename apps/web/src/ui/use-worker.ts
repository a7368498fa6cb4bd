import { useEffect, useRef, useState } from "react";

export type WorkerJob<Result> = "running" | "failed" | { readonly result: Result } | undefined;

/**
 * Runs one job at a time in a worker. A change of `resetKey` terminates the worker and discards its result.
 */
export function useWorker<Input, Result>(
  createWorker: () => Worker,
  resetKey: unknown,
): [WorkerJob<Result>, (input: Input, onResult?: (result: Result) => void) => void] {
  const [state, setState] = useState<{ resetKey: unknown; job: WorkerJob<Result> }>();
  const worker = useRef<Worker>(undefined);
  useEffect(() => () => worker.current?.terminate(), [resetKey]);
  if (state && state.resetKey !== resetKey) setState(undefined);

  function startJob(input: Input, onResult?: (result: Result) => void): void {
    worker.current?.terminate();
    worker.current = createWorker();
    worker.current.onerror = () => setState({ resetKey, job: "failed" });
    worker.current.onmessage = ({ data }: MessageEvent<Result>) => {
      setState({ resetKey, job: { result: data } });
      onResult?.(data);
    };
    worker.current.postMessage(input);
    setState({ resetKey, job: "running" });
  }

  return [state?.job, startJob];
}
