import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type ReactElement, useEffect, useEffectEvent, useRef } from "react";
import { DISPLAY_EXTENSIONS, getShadowRoot } from "../editor/extensions";
import { createReplacement } from "../editor/undo-history";
import "./history.css";

/** A strikethrough marks a removed line, so that colour is not the only cue. */
const DIFF_THEME = EditorView.theme({
  ".cm-scroller .cm-deletedChunk": { background: "#ffe3df", textDecoration: "line-through #b3202b66" },
  ".cm-scroller .cm-line.cm-changedLine": { background: "#e2f6d5" },
  // The default decoration is U+299A, which many systems have no font for.
  ".cm-scroller .cm-collapsedLines::before, .cm-scroller .cm-collapsedLines::after": { content: '"…"' },
});

interface CodeViewProps {
  /** The accessible name. */
  readonly label: string;
  readonly text: string;
  /** If set, the view shows the diff from this text to `text`. */
  readonly originalText?: string;
}

/** Read-only source code. A change to `text` keeps the scroll position. */
export function CodeView({ label, text, originalText }: CodeViewProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const getText = useEffectEvent(() => text);

  useEffect(() => {
    if (!host.current) return;
    const root = getShadowRoot(host.current);
    const editor = new EditorView({
      parent: root,
      root,
      doc: getText(),
      extensions: [
        DISPLAY_EXTENSIONS,
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        DIFF_THEME,
        originalText === undefined
          ? []
          : unifiedMergeView({ original: originalText, mergeControls: false, collapseUnchanged: {} }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label, originalText]);

  useEffect(() => view.current?.dispatch(createReplacement(view.current.state, text)), [text]);

  return <div ref={host} className="code-view" data-own-keys />;
}
