// npm run bench [kernel] [memory] [code] [editor] [logs] [marking] [sketches] [page] [games]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchCode } from './code.js';
import { benchKernel, benchMemory, makeYardstick } from './command.js';
import { benchEditor } from './editor.js';
import { benchLogs } from './logs.js';
import { benchMarking, benchSketches } from './marking.js';
import { benchGames, benchPage } from './page.js';

const PARTS = {
  kernel: benchKernel,
  memory: benchMemory,
  code: benchCode,
  editor: benchEditor,
  logs: benchLogs,
  marking: benchMarking,
  sketches: benchSketches,
  page: benchPage,
  games: benchGames,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const stranger = chosen.find((name) => !(name in PARTS));
if (stranger)
  throw new Error(`There is no part "${stranger}". Choose from ${Object.keys(PARTS).join(', ')}.`);

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node.js ${process.version}`);
const scratch = mkdtempSync(join(tmpdir(), 'bench-'));
try {
  const yardstick = makeYardstick(scratch);
  for (const name of chosen) await PARTS[name]({ scratch, yardstick });
} finally {
  rmSync(scratch, { recursive: true });
}
