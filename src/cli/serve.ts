import type { Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { InputError } from '../input/error';
import { listed, quoted } from '../words/text';
import { type Flags, readerOf } from './flags';
import { print } from './output';

const HOST = '127.0.0.1';
const FIRST_PORT = 4173;

async function listen(server: Server, asked: number | undefined): Promise<void> {
  for (let port = asked ?? FIRST_PORT; !server.listening; port++) {
    try {
      await once(server.listen(port, HOST), 'listening');
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'EADDRINUSE' && asked === undefined) continue;
      const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${message})`;
      throw new InputError(
        `Port ${port} ${cause}. Choose another with --port, or leave it out to get a free one.`,
      );
    }
  }
}

async function serve(flags: Flags): Promise<void> {
  const port = readerOf(flags).field('port');
  const page = fileURLToPath(new URL(/* @vite-ignore */ '../dist/', import.meta.url));
  if (!existsSync(page)) throw new InputError('The page has not been built. Run npm run build.');
  const [{ createServer }, { default: sirv }] = await Promise.all([import('node:http'), import('sirv')]);
  // In dev mode sirv looks each file up when it is asked for, so a rebuild needs no restart.
  const files = sirv(page, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A sandboxed frame has no origin, and may load the page's scripts and fonts only with this.
    response.setHeader('Access-Control-Allow-Origin', '*');
    files(request, response);
  });
  await listen(server, port);
  await print([
    `War Table is at http://${HOST}:${(server.address() as AddressInfo).port}/`,
    'Press Ctrl+C to stop.',
  ]);
}

export function addServe(program: Command): void {
  program
    .option('--port <number>', `the port to serve on (default: the first free one from ${FIRST_PORT})`)
    .allowExcessArguments()
    .action((flags: Flags) => {
      if (program.args.length === 0) return serve(flags);
      const names = program.commands.map((command) => command.name());
      throw new InputError(`${quoted(program.args[0])} is not a command. Use ${listed(names, 'or')}.`);
    });
}
