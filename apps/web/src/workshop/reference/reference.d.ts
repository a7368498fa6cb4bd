/** The output of scripts/reference.js. See vite-declarations.js. */
declare module "virtual:reference" {
  export interface ReferenceItem {
    readonly name: string;
    /** One for each overload. */
    readonly signatures: readonly string[];
    /** Plain text, with code between backticks. */
    readonly description: string;
    /** For a member of a provided class: the title under which it is listed. A group's members are adjacent. */
    readonly group?: string;
  }

  export interface ReferenceEntry extends ReferenceItem {
    readonly members: readonly ReferenceItem[];
  }

  export interface ReferenceSection {
    readonly title: string;
    readonly entries: readonly ReferenceEntry[];
  }

  const sections: readonly ReferenceSection[];
  export default sections;
}
