import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import type { Extension, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const HIGHLIGHT_STYLE = HighlightStyle.define([
  { tag: tags.keyword, color: "#a3400c" },
  { tag: [tags.string, tags.regexp], color: "var(--leaf-dark)" },
  { tag: [tags.number, tags.bool, tags.null], color: "#8a2f8c" },
  { tag: [tags.typeName, tags.className], color: "#16607e" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "#2b4aa0" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--code-font)", lineHeight: "1.45" },
  ".cm-content": { caretColor: "var(--ink)", paddingBottom: "3.5rem" },
  ".cm-gutters": { border: "none", background: "var(--cream-dark)", color: "var(--ink)" },
  ".cm-activeLineGutter": { background: "var(--peach-light)" },
  ".cm-lintRange-error": { backgroundColor: "#ffeeea" },
  ".cm-panels, .cm-tooltip": { background: "var(--cream)", color: "var(--ink)" },
  ".cm-tooltip": { maxWidth: "min(32rem, 90vw)" },
  ".cm-about": { maxHeight: "12rem", padding: "0.3rem 0.5rem", overflowY: "auto", whiteSpace: "pre-wrap" },
  ".cm-about code": { display: "block", color: "#16607e", fontFamily: "var(--code-font)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--ink)", color: "var(--cream)" },
});

/**
 * When typing replaces a selection, Chromium preserves its colour with an inline style, which the content
 * security policy forbids.
 */
const REPLACE_SELECTION_HANDLER = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { from, to, empty } = view.state.selection.main;
    if (inputType !== "insertText" || data === null || empty || view.state.readOnly) return false;
    const replace = (): Transaction =>
      view.state.update(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    // Input handlers take precedence: a bracket wraps the selection, for example.
    if (!view.state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, replace)))
      view.dispatch(replace());
    return true;
  },
});

/** What the editor shares with a read-only view. */
export const DISPLAY_EXTENSIONS: Extension = [
  lineNumbers(),
  javascript({ typescript: true }),
  syntaxHighlighting(HIGHLIGHT_STYLE),
  THEME,
  EditorView.lineWrapping,
];

/** Tab is not bound, so that it moves the focus. */
export const EDITOR_EXTENSIONS: Extension = [
  DISPLAY_EXTENSIONS,
  highlightActiveLineGutter(),
  history({ minDepth: 1000 }),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
  REPLACE_SELECTION_HANDLER,
  EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
];

/**
 * The element to mount CodeMirror in. In a shadow root, it uses constructed style sheets. The content security policy
 * forbids its <style> element.
 */
export function getShadowRoot(host: HTMLElement): ShadowRoot {
  return host.shadowRoot ?? host.attachShadow({ mode: "open" });
}
