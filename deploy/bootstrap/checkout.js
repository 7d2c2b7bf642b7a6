import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {...string} parts
 * @returns {string}
 */
export function inCheckout(...parts) {
  return join(root, ...parts);
}

/**
 * @param {string} [folder]
 * @returns {{ packageManager: string, engines: { node: string }, dependencies: Record<string, string> }}
 */
export function manifestOf(folder = '.') {
  return JSON.parse(readFileSync(inCheckout(folder, 'package.json'), 'utf8'));
}
