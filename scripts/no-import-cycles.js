/** An ESLint rule that refuses an import which leads back to its own file. Imports of types and `import()` count. */
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const ENDINGS = ['.ts', '.tsx', '/index.ts'];

/** The project's own files that a text imports, each with the offset of its name. */
function importsIn(file, text) {
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    if (!fileName.startsWith('.')) return [];
    const target = ENDINGS.map((ending) => resolve(dirname(file), fileName + ending)).find(ts.sys.fileExists);
    return target ? [{ target, pos }] : [];
  });
}

const known = new Map();

/** An editor keeps the linter running, so a file is read again once it has changed. */
function importsOf(file) {
  const time = Number(ts.sys.getModifiedTime(file));
  if (known.get(file)?.time !== time) known.set(file, { time, imports: importsIn(file, ts.sys.readFile(file)) });
  return known.get(file).imports;
}

export const noImportCycles = {
  create: ({ filename, cwd, sourceCode, report }) => ({
    Program() {
      // A breadth-first search, which keeps the way to each file and the import that it began with.
      const ways = new Map(importsIn(filename, sourceCode.text).map(({ target, pos }) => [target, { pos, files: [] }]));
      for (const [file, { pos, files }] of ways) {
        if (file === filename) {
          const cycle = [file, ...files, file].map((path) => relative(cwd, path)).join(' → ');
          return report({ loc: sourceCode.getLocFromIndex(pos), message: `Import cycle: ${cycle}` });
        }
        for (const { target } of importsOf(file))
          if (!ways.has(target)) ways.set(target, { pos, files: [...files, file] });
      }
    },
  }),
};
