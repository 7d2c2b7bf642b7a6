import { pathToFileURL } from 'node:url';
import { inCheckout } from './checkout.js';
import { prepare } from './prepare.js';
import { fail } from './steps.js';

const PARENT_CHECK_MS = 1000;

// If npm is killed outright it passes on no signal, and the demo would outlive it.
if (process.env.npm_lifecycle_event) {
  const npm = process.ppid;
  setInterval(() => process.ppid === npm || process.kill(process.pid, 'SIGTERM'), PARENT_CHECK_MS).unref();
}

await prepare().catch(fail);

// Becoming `tunlo demo`, instead of spawning it, leaves no process in between to lose a signal.
process.argv.splice(2, 0, 'demo');
await import(pathToFileURL(inCheckout('dist/tunlo.js')).href);
