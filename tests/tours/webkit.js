import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findProgram, WINDOW } from './programs.js';

const KEYS = { End: '\uE010' };
const ZOOM_KEYS = { 1: ['ctrl+0'], 1.44: ['ctrl+plus', 'ctrl+plus'] };
const NAME_THE_SCREEN = ['sh', '-c', 'echo "$DISPLAY $XAUTHORITY"; exec "$0" "$@" >/dev/null 2>&1'];

function findMiniBrowser() {
  const found = readdirSync('/usr/lib')
    .flatMap((folder) => ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`))
    .find((place) => existsSync(place));
  if (!found) throw new Error("No MiniBrowser under /usr/lib. Install Debian's webkit2gtk-driver.");
  return found;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startWebKit() {
  const browserOptions = { binary: findMiniBrowser(), args: ['--automation'] };
  const port = await freePort();
  const screen = ['--auto-servernum', '--server-args=-screen 0 1600x1000x24'];
  const command = [findProgram('WebKitWebDriver'), '--host=127.0.0.1', `--port=${port}`];
  // In a group of its own, so that the screen, the driver and the browser end together.
  const driver = spawn(findProgram('xvfb-run'), [...screen, ...NAME_THE_SCREEN, ...command], {
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stop = () => driver.exitCode === null && process.kill(-driver.pid);
  process.once('exit', stop);
  const [DISPLAY, XAUTHORITY] = `${await once(driver.stdout, 'data')}`.trim().split(' ');

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send('GET', '/status')).toPass({ timeout: 60_000, intervals: [100] });
  const { sessionId, capabilities } = await send('POST', '/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': browserOptions } },
  });
  const post = (path, body) => send('POST', `/session/${sessionId}/${path}`, body);
  const act = (type, actions) => post('actions', { actions: [{ id: type, type, actions }] });
  // The window's toolbar takes some of its height.
  await post('window/rect', { width: WINDOW.width, height: WINDOW.height + 40 });

  return {
    version: `WebKitGTK/${capabilities.browserVersion}`,
    open: (url) => post('url', { url }),
    run: (script, ...args) => post('execute/sync', { script: `return (${script})(...arguments)`, args }),
    clickAt: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    press: (key) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
      ),
    // WebDriver has no zoom, and CSS zoom behaves otherwise, so the browser's own keys are pressed.
    zoom: (factor) =>
      execFileSync(findProgram('xdotool'), ['mousemove', '5', '100', 'key', ...ZOOM_KEYS[factor]], {
        env: { DISPLAY, XAUTHORITY },
      }),
    screenshot: async () => Buffer.from(await send('GET', `/session/${sessionId}/screenshot`), 'base64'),
    async close() {
      try {
        await send('DELETE', `/session/${sessionId}`);
      } finally {
        process.off('exit', stop);
        stop();
      }
    },
  };
}
