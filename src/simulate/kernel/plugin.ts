import { readdirSync } from 'node:fs';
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

/** Compiles the kernel for the page, the command and the tests alike, so that no binary is committed. */
export const kernelPlugin = (): Plugin => ({
  name: 'kernel',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  async load(id) {
    if (id !== `\0${ID}`) return undefined;
    const sources = readdirSync(pathOf('wasm')).filter((name) => name.endsWith('.ts'));
    for (const name of ['codes.ts', ...sources.map((source) => `wasm/${source}`)])
      this.addWatchFile(pathOf(name));
    return `export default '${await compile()}';`;
  },
});
