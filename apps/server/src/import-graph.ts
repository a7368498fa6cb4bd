const RELATIVE_SPECIFIER_PATTERN = /["']\.\/([^"'\n]{1,100})["']/g;
const SOURCE_EXTENSION_PATTERN = /\.(?:[cm]?[jt]s|json)$/;

/**
 * The imports between a project's files. It scans them with a linear-time pattern, because a parser can take exponential
 * time and so runs only in a sandbox. The result is a superset, since a specifier in a comment also matches.
 */
export class ImportGraph<File extends { readonly name: string; readonly text: string }> {
  private readonly directImports = new Map<File, File[]>();

  constructor(files: readonly File[]) {
    for (const file of files) {
      const matches = [...file.text.matchAll(RELATIVE_SPECIFIER_PATTERN)];
      const stems = new Set(matches.map(([, path = ""]) => getStem(path)));
      this.directImports.set(
        file,
        files.filter(({ name }) => stems.has(getStem(name))),
      );
    }
  }

  /** The files that `entries` import, directly or not, without `entries` themselves. */
  listImports(entries: readonly File[]): File[] {
    const reachable = new Set(entries);
    for (const importer of reachable)
      for (const imported of this.directImports.get(importer) ?? []) reachable.add(imported);
    return [...reachable].slice(entries.length);
  }
}

function getStem(fileName: string): string {
  return fileName.replace(SOURCE_EXTENSION_PATTERN, "");
}
