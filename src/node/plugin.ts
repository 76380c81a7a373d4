import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const SOURCE = fileURLToPath(new URL('..', import.meta.url));
const RELATIVE_IMPORT = /(?<=from ['"]|import\(['"])\.[^'"]*/g;

/** Writes the declarations that index.ts leads to, with the extensions on their imports that Node's resolution needs. */
export const declarationsPlugin = (): Plugin => ({
  name: 'declarations',
  async generateBundle() {
    const { default: ts } = await import('typescript');
    const files = new Set([resolve(SOURCE, 'index.ts')]);
    const program = ts.createProgram([...files], {
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      lib: ['lib.es2023.d.ts'],
      types: [],
      strict: true,
      declaration: true,
      emitDeclarationOnly: true,
      noCheck: true,
    });
    for (const file of files) {
      const sourceFile = program.getSourceFile(file) ?? this.error(`${file} has no declarations.`);
      const { emitSkipped } = program.emit(sourceFile, (name, text) => {
        const source = text.replace(RELATIVE_IMPORT, (path) => {
          files.add(resolve(dirname(file), `${path}.ts`));
          return `${path}.js`;
        });
        this.emitFile({ type: 'asset', fileName: `types/${relative(SOURCE, name)}`, source });
      });
      if (emitSkipped) this.error(`The declarations of ${file} cannot be written.`);
    }
  },
});
