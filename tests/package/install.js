// Installs the package outside the checkout, from a tarball and from git, and uses it there.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'war-table-'));
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function tarball() {
  const [{ filename }] = JSON.parse(
    run('.', 'npm', 'pack', '--ignore-scripts', '--json', '--silent', '--pack-destination', scratch),
  );
  return join(scratch, filename);
}

/** A repository of the files as they stand, so that work not yet committed is tested too. */
function repository() {
  const folder = join(scratch, 'repository');
  cpSync('.', folder, {
    recursive: true,
    filter: (path) => !['node_modules', '.git'].includes(basename(path)),
  });
  run(folder, 'git', 'init', '--quiet');
  run(folder, 'git', 'add', '--all');
  run(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--quiet',
    '--message=Test',
  );
  return `git+file://${folder}`;
}

async function checkServing(command) {
  const server = spawn(command, ['--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [greeting] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(greeting);
    const page = await (await fetch(`${address}?rules=classic`)).text();
    const script = await fetch(new URL(/src="([^"]+)"/.exec(page)[1], address));
    assert.match(script.headers.get('content-type'), /javascript/);
    assert.match(await script.text(), /Show arrays/);

    const second = spawnSync(command, ['--port', port], { encoding: 'utf8', timeout: 30_000 });
    assert.equal(second.status, 2);
    assert.match(second.stderr, new RegExp(`Port ${port} is already in use`));
  } finally {
    server.kill();
  }
}

/** Compiles consumer.mts against the installed declarations, as strictly as a project can, and runs it. */
function checkImporting(home) {
  cpSync('tests/package/consumer.mts', join(home, 'consumer.mts'));
  const flags = '--strict --module nodenext --lib es2022 --skipLibCheck false'.split(' ');
  execFileSync(resolve('node_modules/.bin/tsc'), [...flags, 'consumer.mts'], { cwd: home, stdio: 'inherit' });
  const program = "import found from './consumer.mjs'; console.log(JSON.stringify(found));";
  assert.deepEqual(JSON.parse(run(home, process.execPath, '--input-type=module', '--eval', program)), {
    outcome: 'p2',
    games: 5000,
    endless: 30,
    ok: true,
    marks: 0.5,
    refused: true,
  });
}

try {
  for (const source of [tarball, repository]) {
    const home = join(scratch, `from-${source.name}`);
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{}');
    run(home, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source());
    assert.equal(existsSync(join(home, 'node_modules/react')), false);

    const command = join(home, 'node_modules/.bin/war-table');
    const json = (...args) => JSON.parse(run(home, command, ...args, '--json'));
    assert.equal(json('play', '--deal', 'AC 3C | 4C 2C', '--pickup', 'winner-first').rounds, 6);
    assert.equal(json('simulate', '--games', '5000', '--threads', '2').games, 5000);
    checkImporting(home);
    await checkServing(command);
    console.log(`Installed from a ${source.name}, it plays, simulates, is imported and serves the page.`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
