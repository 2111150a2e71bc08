/** Makes a declaration file that stands alone. Those of `tsc` would import the whole engine and its libraries. */
import ts from 'typescript';

/** The text of a file that holds only types, with each type that it imports written out in place of the import. */
export function declarationsOf(path: string): string {
  const options = { strict: true, module: ts.ModuleKind.Preserve, lib: ['lib.es2023.d.ts'], types: [] };
  const host = ts.createCompilerHost(options);
  // No public type comes from a dependency, and theirs are slow to read.
  host.directoryExists = (folder) => !folder.endsWith('node_modules') && ts.sys.directoryExists(folder);
  const program = ts.createProgram([path], options, host);
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(path)!;
  const imports = file.statements.filter(ts.isImportDeclaration);
  const imported = imports.flatMap(({ importClause }) => (importClause!.namedBindings as ts.NamedImports).elements);
  const names = new Map(imported.map(({ name }) => [checker.getTypeAtLocation(name), name.text]));

  const refer = (type: ts.Type, indent: string): string => names.get(type) ?? expand(type, indent);

  function expand(type: ts.Type, indent: string): string {
    if (type.isUnion()) {
      const members = type.types.map((member) => refer(member, indent));
      return members.join(' | ').replace('false | true', 'boolean');
    }
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);
    if (checker.isArrayType(type)) {
      const [item] = checker.getTypeArguments(type as ts.TypeReference);
      return `${type.symbol.name}<${refer(item, indent)}>`;
    }
    if (checker.isTupleType(type)) return checker.typeToString(type, undefined, ts.TypeFormatFlags.InTypeAlias);
    const inner = `${indent}  `;
    const lines = type.getProperties().flatMap((property) => {
      const comment = ts.displayPartsToString(property.getDocumentationComment(checker));
      const mark = property.flags & ts.SymbolFlags.Optional ? '?' : '';
      const line = `readonly '${property.name}'${mark}: ${refer(checker.getTypeOfSymbol(property), inner)};`;
      return comment ? [`/** ${comment} */`, line] : line;
    });
    const value = type.getStringIndexType();
    if (value) lines.push(`readonly [key: string]: ${refer(value, inner)};`);
    return `{\n${lines.map((line) => `${inner}${line}\n`).join('')}${indent}}`;
  }

  const aliases = [...names].map(([type, name]) => `\nexport type ${name} = ${expand(type, '')};\n`);
  return file.text.slice(imports.at(-1)!.end).trimStart() + aliases.join('');
}
