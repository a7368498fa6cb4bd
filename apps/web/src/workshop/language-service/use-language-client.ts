import { useEffect, useMemo, useState } from "react";
import type { FileTexts } from "../../user-files/program";
import { useStore } from "../../ui/use-store";
import { mapProblemLines, type Problem } from "../runs/output-log";
import type { Workspace } from "../files/workspace";
import { LanguageClient } from "./language-client";

const DEBOUNCE_MS = 350;

/** The language client, and the latest type errors in `file`. */
export function useLanguageClient(
  workspace: Workspace,
  file: string,
  texts: FileTexts,
): { readonly languageClient: LanguageClient; readonly typeErrors: Problem[] } {
  const [languageClient] = useState(() => new LanguageClient(() => workspace.getTexts()));
  const [lastResult, setLastResult] = useState<{
    entry: string;
    texts: FileTexts;
    errors: readonly Problem[];
  }>();
  const isRunning = useStore(languageClient.isRunning);
  useEffect(() => () => languageClient.stop(), [languageClient]);

  useEffect(() => {
    const timer = setTimeout(async () => {
      const errors = (await languageClient.call("getErrors", file)) ?? [];
      setLastResult({
        entry: file,
        texts,
        errors: errors.map(({ line, message }) => ({ file, line, message })),
      });
    }, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [languageClient, isRunning, file, texts]);

  const typeErrors = useMemo(
    () => (lastResult?.entry === file ? mapProblemLines(lastResult.errors, lastResult, texts) : []),
    [lastResult, file, texts],
  );
  return { languageClient, typeErrors };
}
