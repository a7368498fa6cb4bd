// Classifies a submitted file, and finds its author, by its name.
import { isCodeFile } from "../../files";

/** Hidden files (including ".."), installed packages, and metadata of operating systems and editors. */
const IGNORED = /^[.~#]|^(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$/i;
/** Files that a project, an LMS or a teacher keeps beside the submissions. */
const SUPPORT_FILE =
  /^(readme|license|notes)(\.(md|txt))?$|^index\.html$|\.(json|csv|xlsx|ya?ml|lock|log|peaches)$|\.(d|test|spec)\.[cm]?[jt]s$/i;
const TEXT_SUFFIX = /(?<=\.[cm]?[jt]s)\.txt$/i;

const UNSUPPORTED_TYPES: readonly (readonly [RegExp, string])[] = [
  [/\.(java|class|jar)$/i, "It is Java. Only TypeScript (.ts) and JavaScript (.js) can be checked."],
  [/\.(py|cs|c|cpp|kt|[jt]sx)$/i, "Only TypeScript (.ts) and JavaScript (.js) can be checked."],
  [/\.(rar|7z|tar|tgz|gz|bz2|xz)$/i, "Only .zip archives are read. Unpack this one, and check again."],
  [
    /\.[cm]?[jt]s\.(rtf|docx?|odt|pdf|pages)$/i,
    "It is a document. Save the code as plain text, in a .ts file.",
  ],
];

/**
 * How each LMS names a submission in its bulk download. `key` distinguishes two students with the same name.
 */
const LMS_PATTERNS: readonly RegExp[] = [
  // Moodle: Ann Lee_123_assignsubmission_file_home.ts, or a directory with no file name.
  /^(?<student>.+)_(?<key>\d+)_assignsubmission_(?:file|onlinetext|comments)_?(?<file>.*)$/,
  // Blackboard: Peaches_alee_attempt_2027-01-09-10-05-00_home.ts, and a receipt with no file name.
  /^.+?_(?<student>[^_]+)_attempt_[\d-]{19}(?:_(?<file>.+)|\.txt)$/,
  // Brightspace: 123-456 - Ann Lee - Jan 9, 2027 1005 AM - home.ts, or a directory with no file name.
  /^(?<key>\d+)-\d+ - (?<student>.+?) - .+?\d{4}.*?(?: - (?<file>.+))?$/,
  // Canvas: leeann_LATE_123_456_home-1.ts, where "-1" numbers a resubmission.
  /^(?<student>[^_]+?)_(?:late_)?(?<key>\d{3,})_(?:\d{3,}_|(?=text\.html$|link\.html$))(?<file>.+?)(?:-\d+(?<extension>\.[\w.]+))?$/i,
];

interface LmsName {
  readonly student: string;
  readonly key: string;
  /** As the student named it. Undefined for the LMS's own directory or receipt. */
  readonly fileName: string | undefined;
}

export function parseLmsName(name: string): LmsName | undefined {
  const groups = LMS_PATTERNS.map((pattern) => pattern.exec(name)?.groups).find(Boolean);
  if (!groups) return undefined;
  const { student = "", key = "", file, extension = "" } = groups;
  return { student, key, fileName: file ? file + extension : undefined };
}

export function isIgnored(name: string): boolean {
  return IGNORED.test(name);
}

export function isSupportFile(name: string): boolean {
  return SUPPORT_FILE.test(name);
}

export function isZipFile(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** Notepad saves home.ts as home.ts.txt. */
export function removeTextSuffix(name: string): string {
  return name.replace(TEXT_SUFFIX, "");
}

export function isCheckable(name: string): boolean {
  return isCodeFile(removeTextSuffix(name));
}

export function isImportable(name: string): boolean {
  return isCheckable(name) || /\.json$/i.test(name);
}

/** Why a file that appears to hold work cannot be checked. Undefined for any other file. */
export function describeUnsupported(name: string): string | undefined {
  return UNSUPPORTED_TYPES.find(([pattern]) => pattern.test(name.replace(/\.txt$/i, "")))?.[1];
}
