import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { inCheckout } from './checkout.js';

const STOP_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/**
 * Runs a command in the checkout with its output showing, and passes on a signal to stop.
 *
 * @param {string} title Completes "… failed".
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function runStep(title, command, args) {
  const child = spawn(command, args, { cwd: inCheckout(), stdio: 'inherit' });
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => child.kill(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);
  const [code] = await once(child, 'exit');
  for (const signal of STOP_SIGNALS) process.off(signal, passOn);
  if (child.killed) throw new Error(`${title} was interrupted.`);
  if (code !== 0) throw new Error(`${title} failed. The cause is above.`);
}

/**
 * Ends a failed script with its message alone: a stack would only bury the cause.
 *
 * @param {unknown} error
 * @returns {never}
 */
export function fail(error) {
  console.error(`\n${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
