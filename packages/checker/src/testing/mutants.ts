import ts from "typescript";

const OPERATOR_REPLACEMENTS = {
  "<": ["<=", ">="],
  ">": [">=", "<="],
  "<=": ["<"],
  ">=": [">", "<"],
  "===": ["!=="],
  "!==": ["==="],
  "&&": ["||"],
  "||": ["&&"],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "/": ["*"],
  "+=": ["-=", "="],
};

interface Mutant {
  /** The original text and its replacement, with a number where the same change occurs again. */
  readonly id: string;
  readonly source: string;
}

/** Every single change of an operator, a number, a boolean, a condition, a statement or a field's scope. */
export function generateMutants(source: string): Mutant[] {
  const file = ts.createSourceFile("answer.ts", source, ts.ScriptTarget.Latest, true);
  const mutants: Mutant[] = [];
  const occurrences = new Map<string, number>();
  const abbreviate = (text) => text.replace(/\s+/g, " ").replace(/^(.{30}).{2,}(.{24})$/, "$1…$2");
  const addMutant = (context, change, mutated) => {
    const label = `${abbreviate(context.getText())}: ${change}`;
    const count = occurrences.set(label, (occurrences.get(label) ?? 0) + 1).get(label);
    mutants.push({ id: count > 1 ? `${label} (${count})` : label, source: mutated });
  };
  const replace = (node, text, context = node.parent, change = `${node.getText()} → ${text}`) =>
    addMutant(context, change, source.slice(0, node.getStart()) + text + source.slice(node.getEnd()));

  function visit(node) {
    if (ts.isImportDeclaration(node) || ts.isTypeNode(node)) return;
    if (ts.isBinaryExpression(node))
      for (const text of OPERATOR_REPLACEMENTS[node.operatorToken.getText()] ?? [])
        replace(node.operatorToken, text);
    if (ts.isNumericLiteral(node)) {
      const value = Number(node.text);
      for (const each of Number.isInteger(value) ? [value + 1, value - 1] : [value + 0.1, value - 0.1])
        replace(node, each < 0 ? `(${each})` : String(each));
    }
    if (node.kind === ts.SyntaxKind.TrueKeyword) replace(node, "false");
    if (node.kind === ts.SyntaxKind.FalseKeyword) replace(node, "true");
    if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken)
      replace(node, node.operand.getText(), node, "drop !");
    if (ts.isIfStatement(node))
      for (const text of ["true", "false"]) replace(node.expression, text, node.expression, `always ${text}`);
    if (ts.isWhileStatement(node)) replace(node.getFirstToken(), "if", node.expression);
    if (ts.isExpressionStatement(node) || ts.isThrowStatement(node)) replace(node, ";", node, "delete");
    if (ts.isPropertyDeclaration(node) && node.initializer && node.modifiers) {
      const name = node.name.getText();
      const declared = `${source.slice(0, node.getStart())}static ${name} = ${node.initializer.getText()};${source.slice(node.getEnd())}`;
      addMutant(
        node.name,
        "static",
        declared.replaceAll(`this.${name}`, `${node.parent.name.getText()}.${name}`),
      );
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return mutants;
}
