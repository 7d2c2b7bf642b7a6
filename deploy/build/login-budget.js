import { readFileSync, statSync } from 'node:fs';
import { inCheckout } from '../bootstrap/checkout.js';
import { fail } from '../bootstrap/steps.js';

const BUDGET_BYTES = 150_000;

/** The page itself, the login screen, and the text that it asks for. */
const NEEDED_FOR_LOGIN = [
  /^index\.html$/,
  /\/routes\/everyone\/account\/login[^/]*\.tsx$/,
  /\/en\/screens\/account\.json$/,
];

/** @typedef {Record<string, { file: string, imports?: string[] }>} Manifest */

/**
 * @param {Manifest} manifest
 * @returns {string[]} The scripts that a first visit to the login page downloads.
 */
function loginScripts(manifest) {
  const chunks = new Set(
    NEEDED_FOR_LOGIN.flatMap((pattern) => {
      const found = Object.keys(manifest).filter((source) => pattern.test(source));
      if (found.length === 0)
        throw new Error(`Nothing in the build matches ${pattern}, so it can't be measured.`);
      return found;
    }),
  );
  // A set's iterator also visits what is added on the way.
  for (const chunk of chunks) for (const imported of manifest[chunk]?.imports ?? []) chunks.add(imported);
  return [...chunks].flatMap((chunk) => manifest[chunk]?.file ?? []);
}

/**
 * Gzip is measured because it is the larger encoding, and the one that browsers ask for without TLS.
 *
 * @returns {Promise<void>}
 */
async function checkBudget() {
  const manifest = JSON.parse(readFileSync(inCheckout('dist/web/.vite/manifest.json'), 'utf8'));
  const scripts = loginScripts(manifest).map((file) => ({
    file,
    bytes: statSync(inCheckout('dist/web', `${file}.gz`)).size,
  }));
  const totalBytes = scripts.reduce((sum, { bytes }) => sum + bytes, 0);
  console.info(`The login page needs ${totalBytes} bytes of gzipped JavaScript, of ${BUDGET_BYTES} allowed.`);
  if (totalBytes <= BUDGET_BYTES) return;
  console.table(scripts.toSorted((a, b) => b.bytes - a.bytes));
  throw new Error('The login page is over its budget.');
}

await checkBudget().catch(fail);
