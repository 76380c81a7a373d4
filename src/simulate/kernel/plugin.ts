import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ID = 'virtual:kernel';
const ENTRY = fileURLToPath(new URL('wasm/index.ts', import.meta.url));
const FLAGS =
  '-O3 --converge --noAssert --runtime stub --enable simd --use abort= --outFile kernel.wasm'.split(' ');

async function compile(): Promise<string> {
  const { main } = await import('assemblyscript/asc');
  let binary = '';
  const writeFile = (_: string, contents: Uint8Array | string): void => {
    binary = Buffer.from(contents).toString('base64');
  };
  const { error, stderr } = await main([ENTRY, ...FLAGS], { writeFile });
  if (error) throw new Error(`The kernel does not compile.\n${String(stderr)}`);
  return binary;
}

/** Compiles the kernel for the page, the command and the tests alike, so that no binary is committed. */
export const kernelPlugin = (): Plugin => ({
  name: 'kernel',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load: async (id) => (id === `\0${ID}` ? `export default '${await compile()}';` : undefined),
});
