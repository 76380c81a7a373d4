import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ID = 'virtual:kernel';
const pathOf = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const FLAGS =
  '-O3 --converge --noAssert --runtime stub --enable simd --use abort= --outFile kernel.wasm'.split(' ');

async function compile(): Promise<string> {
  const { main } = await import('assemblyscript/asc');
  let binary = '';
  const writeFile = (_: string, contents: Uint8Array | string): void => {
    binary = Buffer.from(contents).toString('base64');
  };
  const { error, stderr } = await main([pathOf('wasm/index.ts'), ...FLAGS], { writeFile });
  if (error) throw new Error(`The kernel does not compile.\n${String(stderr)}`);
  return binary;
}

/** The page, the single file and the command are built one after another, and share one compilation. */
async function compileOnce(sources: string[]): Promise<string> {
  const compiler = createRequire(import.meta.url).resolve('assemblyscript/package.json');
  const hash = createHash('sha256').update(FLAGS.join(' '));
  for (const path of [compiler, ...sources]) hash.update(readFileSync(path));
  const folder = pathOf('../../../node_modules/.cache/kernel');
  const kept = join(folder, hash.digest('hex'));
  if (!existsSync(kept)) {
    // Renamed into place, so that a build beside this one never reads half of it.
    const draft = join(folder, randomUUID());
    mkdirSync(folder, { recursive: true });
    writeFileSync(draft, await compile());
    renameSync(draft, kept);
  }
  return readFileSync(kept, 'utf8');
}

/** Compiles the kernel for the page, the command and the tests alike, so that no binary is committed. */
export const kernelPlugin = (): Plugin => ({
  name: 'kernel',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  async load(id) {
    if (id !== `\0${ID}`) return undefined;
    const names = readdirSync(pathOf('wasm')).filter((name) => name.endsWith('.ts'));
    const sources = ['codes.ts', ...names.map((name) => `wasm/${name}`)].map(pathOf);
    for (const source of sources) this.addWatchFile(source);
    return `export default '${await compileOnce(sources)}';`;
  },
});
