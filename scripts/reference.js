// Builds the library's reference from its declarations, for docs/reference.md and for the workshop's panel.
import ts from "typescript";
import {
  HIDDEN_MEMBERS,
  HIDDEN_TYPES,
  MEMBER_GROUPS,
  ONLY_MEMBERS,
  OTHER_GROUP,
  SECTIONS,
  SUPPORTING_SECTION,
  VIEW_SUBSETS,
} from "./reference-sections.js";

const FILE_NAME = "/index.d.ts";
const COMPILER_OPTIONS = { strict: true, lib: ["lib.es5.d.ts"], types: [] };
const TYPE_FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
/** What a printed signature omits. */
const NOISE_PATTERNS = [
  /^(export )?(declare )?/,
  /;$|;(?= })/g,
  // The prefix of a parameter that the base class does not use.
  /(?<=[( ])_(?=\w+\??:)/g,
  // The suffix with which the bundler separates two declarations of one name.
  /(?<=\w)\$\d/g,
  /(?<=\[) | (?=])/g,
];
const printer = ts.createPrinter({ removeComments: true });

/**
 * Returns the sections of the reference for `declarations`, the text of index.d.ts. The workshop's `reference.d.ts`
 * has their type. Throws if `SECTIONS` and the exports differ.
 */
export function createReference(declarations) {
  const reader = new DeclarationReader(declarations);
  const listedNames = Object.values(SECTIONS).flatMap(splitWords);
  const [mismatch] = new Set(listedNames).symmetricDifference(new Set(reader.exports.keys()));
  if (mismatch)
    throw new Error(
      `${mismatch} must be both a library export and in SECTIONS of scripts/reference-sections.js.`,
    );

  const sections = Object.entries(SECTIONS).map(([title, names]) => ({
    title,
    entries: splitWords(names).map((name) => reader.createEntry(name, reader.exports.get(name))),
  }));
  // The iterator also visits the types that these entries add.
  const supportingEntries = Array.from(reader.supportingTypes, (symbol) =>
    reader.createEntry(symbol.name, symbol),
  );
  supportingEntries.sort((a, b) => a.name.localeCompare(b.name, "en"));
  return [...sections, { title: SUPPORTING_SECTION, entries: supportingEntries }];
}

class DeclarationReader {
  /** The unexported types that the signatures printed so far mention. */
  supportingTypes = new Set();

  constructor(declarations) {
    const host = ts.createCompilerHost(COMPILER_OPTIONS);
    host.readFile = (path) => (path === FILE_NAME ? declarations : ts.sys.readFile(path));
    const program = ts.createProgram([FILE_NAME], COMPILER_OPTIONS, host);
    this.source = program.getSourceFile(FILE_NAME);
    this.checker = program.getTypeChecker();
    const symbols = this.checker.getExportsOfModule(this.checker.getSymbolAtLocation(this.source));
    this.exports = new Map(
      symbols.map((symbol) => [
        symbol.name,
        symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol,
      ]),
    );
    this.exportNames = new Map([...this.exports].map(([name, symbol]) => [symbol, name]));
  }

  createEntry(name, symbol) {
    const { signatures, members = [] } = this.readSymbol(name, symbol);
    const isListed = (member) =>
      name in ONLY_MEMBERS
        ? splitWords(ONLY_MEMBERS[name]).includes(member.name)
        : !splitWords(HIDDEN_MEMBERS[name] ?? "").includes(member.name);
    return {
      name,
      signatures,
      description: this.getDescription(symbol),
      members: groupMembers(
        name,
        members.filter(isListed).map(({ name, printSignatures, description }) => ({
          name,
          signatures: printSignatures(),
          description,
        })),
      ),
    };
  }

  /** Members print their signatures on demand, so that a hidden member adds no supporting type. */
  readSymbol(name, symbol) {
    const { checker } = this;
    const { flags, declarations, valueDeclaration } = symbol;
    if (flags & ts.SymbolFlags.Function) return { signatures: declarations.map((node) => this.print(node)) };
    if (flags & ts.SymbolFlags.Class)
      return {
        signatures: [this.printHeader("class", name, symbol)],
        members: this.listClassMembers(symbol),
      };
    if (flags & ts.SymbolFlags.Variable) {
      const type = checker.getTypeOfSymbol(symbol);
      const [constructor] = type.getConstructSignatures();
      if (constructor) {
        const parameters = constructor.declaration.parameters.map((node) => this.print(node)).join(", ");
        const members = this.listProperties(constructor.getReturnType()).filter(({ isMethod }) => isMethod);
        return { signatures: [`new ${name}(${parameters})`], members };
      }
      if (this.isRecord(type)) return { signatures: [`const ${name}`], members: this.listProperties(type) };
      return { signatures: [`const ${name}: ${checker.typeToString(type, valueDeclaration, TYPE_FORMAT)}`] };
    }
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (type.isUnion() && type.types.every((variant) => variant.getProperty("type")))
      return { signatures: [`type ${name}`], members: this.listVariants(type) };
    if (this.isRecord(type))
      return {
        signatures: [this.printHeader("interface", name, symbol)],
        members: this.listProperties(type),
      };
    const definition = this.isPrimitive(type) ? this.printType(type) : this.print(declarations[0].type);
    return { signatures: [`type ${name} = ${definition}`] };
  }

  listClassMembers({ valueDeclaration }) {
    const nodes = valueDeclaration.members.filter(
      (node) => !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private) && node.name?.text[0] !== "#",
    );
    return [...Map.groupBy(nodes, (node) => node.name?.text ?? "constructor")].map(([name, group]) => ({
      name,
      description: group[0].name
        ? this.getDescription(this.checker.getSymbolAtLocation(group[0].name))
        : formatDescription(
            group.flatMap((node) => node.jsDoc?.map(({ comment }) => comment) ?? []).join(" "),
          ),
      // A getter with a setter is used as a field.
      printSignatures: () =>
        group.some(ts.isSetAccessor)
          ? [this.print(group.find(ts.isGetAccessor)).replace(/get (\w+)\(\)/, "$1")]
          : group.map((node) => this.print(node)),
    }));
  }

  /** Includes inherited properties, unless the base type is exported and so has an entry of its own. */
  listProperties(type) {
    const exportedBases = this.listExportedBases(type);
    return type
      .getProperties()
      .filter(({ name }) => !exportedBases.some((base) => base.getProperty(name)))
      .map((property) => {
        const node = property.declarations?.[0];
        return {
          name: property.name,
          isMethod: node?.getSourceFile() === this.source && ts.isMethodSignature(node),
          description: this.getDescription(property),
          printSignatures: () => [this.printMember(property)],
        };
      });
  }

  /** The variants of a union that is discriminated by `type`. The doc comment of that field describes each. */
  listVariants(union) {
    return union.types.map((variant) => {
      const discriminant = variant.getProperty("type");
      const fields = variant.getProperties().map((property) => this.printProperty(property));
      return {
        name: this.checker.getTypeOfSymbol(discriminant).value,
        description: this.getDescription(discriminant),
        printSignatures: () => [`{ ${fields.join(", ")} }`],
      };
    });
  }

  listExportedBases(type) {
    return (type.getBaseTypes() ?? []).flatMap((base) =>
      this.exportNames.has(base.symbol) ? [base] : this.listExportedBases(base.target ?? base),
    );
  }

  printHeader(keyword, name, symbol) {
    const [node] = symbol.declarations;
    const bases = this.listExportedBases(this.checker.getDeclaredTypeOfSymbol(symbol));
    return [
      ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Abstract ? "abstract " : "",
      `${keyword} ${name}`,
      node.typeParameters
        ? `<${node.typeParameters.map((parameter) => this.print(parameter)).join(", ")}>`
        : "",
      bases.length > 0 ? ` extends ${bases.map((base) => this.exportNames.get(base.symbol)).join(", ")}` : "",
    ].join("");
  }

  /** Prints a property of an interface. Nearly all are `readonly`, so that modifier is omitted. */
  printMember(property) {
    const node = property.declarations?.[0];
    const isComputed = !node?.type || node.name.getText() !== property.name;
    if (isComputed) return this.printProperty(property);
    const text = this.print(node).replace(/\breadonly (?=\w+\??:)/g, "");
    // `Partial` makes a property optional without changing its declaration.
    const isMadeOptional = property.flags & ts.SymbolFlags.Optional && !node.questionToken;
    return isMadeOptional ? text.replace(":", "?:") : text;
  }

  printProperty(property) {
    const type = this.checker.getNonNullableType(this.checker.getTypeOfSymbol(property));
    return `${property.name}${property.flags & ts.SymbolFlags.Optional ? "?" : ""}: ${this.printType(type)}`;
  }

  printType(type) {
    return this.checker.typeToString(type, undefined, TYPE_FORMAT);
  }

  /** Prints `node` on one line. */
  print(node) {
    const visit = (child) => {
      const isReference = ts.isTypeReferenceNode(child) || ts.isIndexedAccessTypeNode(child);
      const replacement = isReference && this.resolveTypeReference(child);
      return replacement
        ? ts.factory.createTypeReferenceNode(replacement)
        : ts.visitEachChild(child, visit, undefined);
    };
    const text = printer.printNode(ts.EmitHint.Unspecified, visit(node), this.source).replace(/\s+/g, " ");
    return NOISE_PATTERNS.reduce((result, pattern) => result.replace(pattern, ""), text);
  }

  /** The text that replaces a type's name, if any. Records a type that needs an entry. */
  resolveTypeReference(node) {
    const symbol = node.typeName && this.checker.getSymbolAtLocation(node.typeName);
    if (this.exportNames.has(symbol)) return node.typeArguments ? undefined : this.exportNames.get(symbol);
    const type = this.checker.getTypeFromTypeNode(node);
    // An alias such as `PlayerId` is replaced by its definition.
    if (this.isPrimitive(type)) return this.printType(type);
    const isLocal = symbol?.declarations?.[0].parent === this.source;
    const isRenamedExport = this.exports.has(symbol?.name.replace(/\$\d$/, ""));
    if (!isLocal || isRenamedExport || HIDDEN_TYPES.includes(symbol.name)) return undefined;
    if (VIEW_SUBSETS.includes(symbol.name)) return "View";
    if (this.isRecord(type)) this.supportingTypes.add(symbol);
    return undefined;
  }

  isPrimitive(type) {
    return type.isUnion()
      ? type.types.every((member) => this.isPrimitive(member))
      : !(type.flags & ts.TypeFlags.StructuredType);
  }

  isRecord(type) {
    const isObject = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
    return isObject && !this.checker.isArrayLikeType(type) && type.getProperties().length > 0;
  }

  getDescription(symbol) {
    return formatDescription(ts.displayPartsToString(symbol.getDocumentationComment(this.checker)));
  }
}

/** Orders `members` as `MEMBER_GROUPS` does, and sets the `group` of each. Throws if that names an unknown member. */
function groupMembers(className, members) {
  if (!(className in MEMBER_GROUPS)) return members;
  const remaining = new Map(members.map((member) => [member.name, member]));
  const grouped = Object.entries(MEMBER_GROUPS[className]).flatMap(([group, names]) =>
    splitWords(names).map((name) => {
      const member = remaining.get(name);
      if (!remaining.delete(name))
        throw new Error(`MEMBER_GROUPS names ${className}.${name}, which the reference does not list.`);
      return { ...member, group };
    }),
  );
  return [...grouped, ...remaining.values().map((member) => ({ ...member, group: OTHER_GROUP }))];
}

function formatDescription(comment) {
  return comment.replace(/\s+/g, " ").trim();
}

function splitWords(text) {
  return text.split(" ").filter(Boolean);
}
