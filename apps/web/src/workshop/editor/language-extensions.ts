import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  pickedCompletion,
} from "@codemirror/autocomplete";
import { linter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip } from "@codemirror/view";
import type { CompletionEntry, QuickInfo } from "../language-service/language-service";
import type { LanguageClient } from "../language-service/language-client";

const IDENTIFIER_PATTERN = /^[\p{ID_Continue}$]*$/u;
/** CodeMirror's completion icon for each TypeScript element kind. */
const ICONS_BY_KIND: Readonly<Record<string, string>> = {
  class: "class",
  const: "constant",
  function: "function",
  getter: "property",
  interface: "type",
  keyword: "keyword",
  method: "method",
  property: "property",
  type: "type",
};

/** Extensions for type errors, completions and hover tooltips. */
export function createLanguageExtensions(languageClient: LanguageClient, file: string): Extension {
  async function getCompletions(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    const line = state.doc.lineAt(pos);
    const from = pos - (/[\p{ID_Continue}$]*$/u.exec(state.sliceDoc(line.from, pos))?.[0].length ?? 0);
    if (from === pos && !explicit && !/[."]/.test(state.sliceDoc(pos - 1, pos))) return null;
    const suggestions = (await languageClient.call("getCompletions", file, pos)) ?? [];
    return {
      from,
      options: suggestions.map((item) => toCompletion(item, pos)),
      validFor: IDENTIFIER_PATTERN,
    };
  }

  function toCompletion(suggestion: CompletionEntry, offset: number): Completion {
    return {
      label: suggestion.name,
      type: ICONS_BY_KIND[suggestion.kind] ?? "variable",
      boost: -suggestion.rank,
      async info() {
        const details = await languageClient.call("getCompletionDetails", file, offset, suggestion);
        return details ? renderQuickInfo(details) : null;
      },
      apply(view, completion, from, to) {
        const insertion = insertCompletionText(view.state, suggestion.name, from, to);
        view.dispatch({ ...insertion, annotations: pickedCompletion.of(completion) });
        if (suggestion.source) void addImport(view, suggestion, from);
      },
    };
  }

  async function addImport(view: EditorView, suggestion: CompletionEntry, offset: number): Promise<void> {
    const precedingText = view.state.sliceDoc(0, offset);
    const changes =
      (await languageClient.call("getCompletionDetails", file, offset, suggestion))?.edits ?? [];
    const isStillValid =
      view.state.sliceDoc(0, offset) === precedingText && changes.every(({ to }) => to <= offset);
    if (isStillValid) view.dispatch({ changes });
  }

  return [
    EditorView.domEventHandlers({ focus: () => languageClient.start() }),
    linter(
      async () =>
        ((await languageClient.call("getErrors", file)) ?? []).map((error) => ({
          ...error,
          severity: "error",
        })),
      { needsRefresh: ({ focusChanged }) => focusChanged },
    ),
    autocompletion({ override: [getCompletions] }),
    hoverTooltip(async (_view, pos) => {
      const quickInfo = await languageClient.call("getQuickInfo", file, pos);
      return quickInfo ? { pos, above: true, create: () => ({ dom: renderQuickInfo(quickInfo) }) } : null;
    }),
  ];
}

function renderQuickInfo({ signature, documentation }: QuickInfo): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "cm-about" });
  element.append(Object.assign(document.createElement("code"), { textContent: signature }), documentation);
  return element;
}
