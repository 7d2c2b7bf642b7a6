import { pathToFileURL } from 'node:url';
import { inCheckout } from './checkout.js';
import { prepare } from './prepare.js';
import { fail } from './steps.js';

await prepare().catch(fail);

// Becoming `tunlo demo`, instead of spawning it, leaves no process in between to lose a signal.
process.argv.splice(2, 0, 'demo');
await import(pathToFileURL(inCheckout('dist/tunlo.js')).href);
