import ts from "typescript";
import type { FileTexts } from "../../user-files/program";

const MAX_ERRORS = 20;
/**
 * TypeScript reports file names that differ only in letter case, whatever the options. The workshop allows
 * them.
 */
const CASING_ERROR_CODES = [1149, 1261];
const COMPILER_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2025,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  strict: true,
  skipLibCheck: true,
  noEmit: true,
  noLib: true,
  types: [],
};
const PREFERENCES: ts.UserPreferences = {
  includeCompletionsForModuleExports: true,
  quotePreference: "double",
};
const FORMAT = ts.getDefaultFormatCodeSettings("\n");

interface TextRange {
  readonly from: number;
  readonly to: number;
}

interface TypeDiagnostic extends TextRange {
  readonly line: number;
  readonly message: string;
}

export interface CompletionEntry extends Pick<ts.CompletionEntry, "name" | "source" | "data"> {
  readonly kind: string;
  /** Sort order, ascending. */
  readonly rank: number;
}

export interface QuickInfo {
  readonly signature: string;
  readonly documentation: string;
}

interface CompletionDetails extends QuickInfo {
  /** The edits that import the name. */
  readonly edits: readonly (TextRange & { readonly insert: string })[];
}

/** TypeScript's language service over the user's files and `declarations`, which are keyed by path. */
export class WorkshopLanguageService {
  private readonly service: ts.LanguageService;
  private readonly files = new Map<string, string>();

  constructor(private readonly declarations: FileTexts) {
    const readFile = (path: string): string | undefined => this.files.get(path) ?? declarations[path];
    this.service = ts.createLanguageService({
      getCompilationSettings: () => COMPILER_OPTIONS,
      useCaseSensitiveFileNames: () => true,
      getCurrentDirectory: () => "/",
      getDefaultLibFileName: () => "",
      getScriptFileNames: () => [...Object.keys(this.declarations), ...this.files.keys()],
      getScriptVersion: (path) => this.files.get(path) ?? "",
      getScriptSnapshot: (path) =>
        readFile(path) === undefined ? undefined : ts.ScriptSnapshot.fromString(readFile(path) ?? ""),
      fileExists: (path) => readFile(path) !== undefined,
      readFile,
    });
  }

  setTexts(texts: FileTexts): void {
    this.files.clear();
    for (const [file, text] of Object.entries(texts)) this.files.set(`/${file}`, text);
  }

  getErrors(file: string): TypeDiagnostic[] {
    const syntaxErrors = this.service.getSyntacticDiagnostics(`/${file}`);
    const errors = syntaxErrors.length > 0 ? syntaxErrors : this.service.getSemanticDiagnostics(`/${file}`);
    return errors
      .filter(({ code }) => !CASING_ERROR_CODES.includes(code))
      .slice(0, MAX_ERRORS)
      .map(({ file: source, start = 0, length = 0, messageText }) => ({
        from: start,
        to: start + length,
        line: (source?.getLineAndCharacterOfPosition(start).line ?? 0) + 1,
        message: ts.flattenDiagnosticMessageText(messageText, "\n"),
      }));
  }

  getCompletions(file: string, offset: number): CompletionEntry[] {
    const entries = this.service.getCompletionsAtPosition(`/${file}`, offset, PREFERENCES)?.entries ?? [];
    return entries
      .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
      .map(({ name, kind, source, data, sortText }) => ({
        name,
        kind,
        source,
        data,
        rank: parseInt(sortText) || 99,
      }));
  }

  getCompletionDetails(
    file: string,
    offset: number,
    { name, source, data }: CompletionEntry,
  ): CompletionDetails | undefined {
    const info = this.service.getCompletionEntryDetails(
      `/${file}`,
      offset,
      name,
      FORMAT,
      source,
      PREFERENCES,
      data,
    );
    if (!info) return undefined;
    const changes = info.codeActions?.[0]?.changes.flatMap(({ textChanges }) => textChanges) ?? [];
    const edits = changes.map(({ span, newText }) => ({
      from: span.start,
      to: span.start + span.length,
      insert: newText,
    }));
    return { ...toQuickInfo(info), edits };
  }

  getQuickInfo(file: string, offset: number): QuickInfo | undefined {
    const info = this.service.getQuickInfoAtPosition(`/${file}`, offset);
    return info && toQuickInfo(info);
  }
}

function toQuickInfo({
  displayParts,
  documentation,
}: Pick<ts.QuickInfo, "displayParts" | "documentation">): QuickInfo {
  return {
    signature: ts.displayPartsToString(displayParts),
    documentation: ts.displayPartsToString(documentation),
  };
}
