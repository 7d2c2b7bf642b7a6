import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inCheckout } from '../bootstrap/checkout.js';
import { prepare, rebuildServer, SERVER_SOURCES } from '../bootstrap/prepare.js';
import { fail } from '../bootstrap/steps.js';
import { restarter } from './restart.js';

const HOST = '127.0.0.1';
const DEMO_PORT = Number(process.env.PORT || 4000);
/** The sandbox has the port between. */
const CLIENT_PORT = DEMO_PORT + 2;
const READY_POLL_MS = 1000;

/** @returns {Promise<import('vite').ViteDevServer>} */
async function serveClient() {
  // Loaded only now, since it may just have been installed.
  const { createServer: createVite } = await import('vite');
  const server = createServer();
  await once(server.listen(CLIENT_PORT, HOST), 'listening');
  const vite = await createVite({
    configFile: inCheckout('web/vite.config.ts'),
    clearScreen: false,
    // With a server of its own, Vite would end this process at SIGTERM, before the demo had stopped.
    server: { middlewareMode: true, ws: { server } },
  });
  server.on('request', vite.middlewares);
  return vite;
}

/**
 * One build runs at a time, and one more follows it for all that changed meanwhile.
 *
 * @param {import('vite').FSWatcher} watcher
 * @returns {void}
 */
function rebuildOnChange(watcher) {
  const restartChanged = restarter(
    inCheckout('dist'),
    join(process.env.TUNLO_DATA || '.tunlo', 'processes.json'),
  );
  const folders = SERVER_SOURCES.map((folder) => inCheckout(folder));
  let builds = Promise.resolve();
  let isQueued = false;

  /** @returns {Promise<void>} */
  async function rebuild() {
    isQueued = false;
    await rebuildServer();
    restartChanged();
  }

  watcher.add(folders).on('all', (_event, path) => {
    if (isQueued || !folders.some((folder) => path.startsWith(folder))) return;
    isQueued = true;
    builds = builds.then(rebuild).catch((error) => console.error(`${error.message} The last build runs on.`));
  });
}

/** @returns {Promise<void>} */
async function printAddressOnceReady() {
  const isReady = () =>
    fetch(`http://${HOST}:${DEMO_PORT}/readyz`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (!(await isReady())) await sleep(READY_POLL_MS);
  console.info(
    `\nFor hot reload, open http://${HOST}:${CLIENT_PORT}. A service restarts when its code changes.`,
  );
}

await prepare().catch(fail);
rebuildOnChange((await serveClient().catch(fail)).watcher);
await Promise.all([import('../bootstrap/start.js'), printAddressOnceReady()]);
