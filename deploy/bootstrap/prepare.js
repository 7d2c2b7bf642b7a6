import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { inCheckout, manifestOf } from './checkout.js';
import { sourceFiles, unlessCurrent } from './fingerprint.js';
import { tryLock } from './pid-lock.js';
import { runStep } from './steps.js';

const LOCK_POLL_MS = 250;
export const SERVER_SOURCES = ['libs', 'services', 'bff', 'deploy/src', 'deploy/bootstrap', 'deploy/samples'];
const BUILD_TOOLS = ['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json', 'deploy/build'];

/**
 * Brings the checkout up to date, doing only what is out of date. Until packages are installed, this folder
 * can use nothing but Node itself.
 *
 * @returns {Promise<void>}
 */
export async function prepare() {
  checkMachine();
  await withLock(async () => {
    await install();
    await buildServer();
    await buildWeb();
  });
}

/** @returns {Promise<void>} */
export function rebuildServer() {
  return withLock(buildServer);
}

/** @returns {void} */
function checkMachine() {
  const needed = manifestOf().engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(needed, 'en', { numeric: true }) < 0) {
    throw new Error(`Tunlo needs Node ${needed} or later, and this is Node ${process.versions.node}.`);
  }
  if (process.platform === 'win32') throw new Error('Tunlo runs on Linux and macOS. On Windows, use WSL.');
}

/**
 * Two demos may be started from one checkout at the same moment.
 *
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
async function withLock(work) {
  mkdirSync(inCheckout('dist'), { recursive: true });
  for (let tries = 0; ; tries++) {
    const lock = tryLock(inCheckout('dist/.lock'));
    if ('release' in lock) return work().finally(lock.release);
    if (tries === 0) console.info(`Waiting for process ${lock.holder}, which is building this checkout`);
    await sleep(LOCK_POLL_MS);
  }
}

/** @returns {Promise<void>} */
function install() {
  const manifests = ['libs', 'services', 'bff', 'web', 'deploy', 'tests']
    .flatMap((folder) => sourceFiles(inCheckout(folder)))
    .filter((file) => file.endsWith('/package.json'));
  const inputs = [...manifests, ...paths(['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml'])];
  return unlessCurrent({ inputs, stamp: inCheckout('node_modules/.tunlo-installed') }, () => {
    const pnpm = manifestOf().packageManager;
    console.info(`Installing packages with ${pnpm}`);
    const options = ['--prod=false', '--ignore-scripts', '--prefer-offline'];
    const unattended = ['--config.confirmModulesPurge=false', '--config.updateNotifier=false'];
    return runStep('Installing packages', 'npx', ['--yes', pnpm, 'install', ...options, ...unattended]);
  });
}

/** @returns {Promise<void>} */
async function buildServer() {
  await buildSide('Building the services', 'server', SERVER_SOURCES);
}

/** @returns {Promise<void>} */
async function buildWeb() {
  const webLibraries = Object.keys(manifestOf('web').dependencies)
    .filter((name) => name.startsWith('@tunlo/'))
    .map((name) => name.replace('@tunlo', 'libs'));
  await buildSide('Building the web client', 'web', ['web', ...webLibraries]);
}

/**
 * The build has a process of its own, so that its memory is returned before the demo runs.
 *
 * @param {string} title
 * @param {'server' | 'web'} side
 * @param {string[]} sources
 * @returns {Promise<void>}
 */
function buildSide(title, side, sources) {
  const inputs = paths([...sources, ...BUILD_TOOLS]);
  return unlessCurrent({ inputs, stamp: inCheckout(`dist/.${side}-built`) }, () => {
    console.info(title);
    return runStep(title, process.execPath, [`deploy/build/${side}.js`]);
  });
}

/**
 * @param {string[]} names
 * @returns {string[]}
 */
function paths(names) {
  return names.map((name) => inCheckout(name));
}
