import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { type Diagnostic, linter } from "@codemirror/lint";
import { EditorState, type Line, StateEffect, StateField } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { Store } from "@peaches/client/store";
import {
  type ReactElement,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
  useState,
} from "react";
import { IconButton } from "../../ui/Button";
import type { CodeError } from "../sandbox/messages";
import type { LanguageClient } from "../language-service/language-client";
import { EDITOR_EXTENSIONS, getShadowRoot } from "./extensions";
import { createLanguageExtensions } from "./language-extensions";
import { recordEditorState } from "./editor-states";
import { createReplacement, restoreEditorState } from "./undo-history";

const LINT_MS = 350;

export interface CodeEditorHandle {
  goToLine(line: number): void;
}

interface CodeEditorProps {
  readonly ref: Ref<CodeEditorHandle>;
  /** The key of the undo history. */
  readonly id: string;
  readonly file: string;
  readonly text: Store<string>;
  readonly isReadOnly: boolean;
  readonly languageClient: LanguageClient;
  /** Errors that have a line in `file` are underlined. */
  readonly errors: readonly CodeError[];
  onRun(): void;
}

const setErrors = StateEffect.define<readonly CodeError[]>();
const ERRORS_FIELD = StateField.define<readonly CodeError[]>({
  create: () => [],
  update: (errors, { effects }) => effects.find((effect) => effect.is(setErrors))?.value ?? errors,
});

export function CodeEditor({
  ref,
  id,
  file,
  text,
  isReadOnly,
  languageClient,
  errors,
  onRun,
}: CodeEditorProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const run = useEffectEvent(onRun);
  const [canUndo, setCanUndo] = useState(false);
  const [canRedo, setCanRedo] = useState(false);

  useEffect(() => {
    if (!host.current) return;
    const root = getShadowRoot(host.current);
    function updateButtons(state: EditorState): void {
      setCanUndo(undoDepth(state) > 0);
      setCanRedo(redoDepth(state) > 0);
    }
    const editor = new EditorView({
      parent: root,
      root,
      state: restoreEditorState(id, text.get(), [
        keymap.of([{ key: "Mod-Enter", run: () => (run(), true) }]),
        EDITOR_EXTENSIONS,
        EditorState.readOnly.of(isReadOnly),
        ERRORS_FIELD,
        linter(getErrorDiagnostics, {
          delay: LINT_MS,
          needsRefresh: ({ state, startState }) =>
            state.field(ERRORS_FIELD) !== startState.field(ERRORS_FIELD),
        }),
        createLanguageExtensions(languageClient, file),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          if (!isReadOnly) text.set(state.doc.toString());
          recordEditorState(id, state);
          updateButtons(state);
        }),
      ]),
    });
    updateButtons(editor.state);
    // A reset, a rewritten import, or typing in another tab.
    const unsubscribe = text.subscribe((newText) => {
      if (newText !== editor.state.doc.toString()) editor.dispatch(createReplacement(editor.state, newText));
    });
    recordEditorState(id, editor.state);
    view.current = editor;
    return () => {
      unsubscribe();
      editor.destroy();
    };
  }, [id, file, text, isReadOnly, languageClient]);

  useEffect(() => {
    view.current?.dispatch({ effects: setErrors.of(errors.filter((error) => error.file === file)) });
  }, [file, errors]);

  useImperativeHandle(ref, () => ({
    goToLine(line) {
      const editor = view.current;
      if (!editor) return;
      const anchor = getLine(editor, line).to;
      editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      editor.focus();
    },
  }));

  return (
    <div className="code-pane">
      <div className="code-history row" hidden={isReadOnly}>
        <IconButton
          className="small"
          icon="undo"
          label="Undo"
          disabled={!canUndo}
          onClick={() => view.current && undo(view.current)}
        />
        <IconButton
          className="small"
          icon="redo"
          label="Redo"
          disabled={!canRedo}
          onClick={() => view.current && redo(view.current)}
        />
      </div>
      <div ref={host} className="code-editor" data-own-keys />
    </div>
  );
}

function getErrorDiagnostics(view: EditorView): Diagnostic[] {
  return view.state.field(ERRORS_FIELD).flatMap(({ line, message }) => {
    if (!line) return [];
    const documentLine = getLine(view, line);
    return {
      from: documentLine.to - documentLine.text.trimStart().length,
      to: documentLine.to,
      message,
      severity: "error",
    } as const;
  });
}

function getLine({ state: { doc } }: EditorView, line: number): Line {
  return doc.line(Math.min(line, doc.lines));
}
