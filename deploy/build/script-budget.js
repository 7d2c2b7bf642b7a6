import { readFileSync, statSync } from 'node:fs';
import { inCheckout } from '../bootstrap/checkout.js';
import { fail } from '../bootstrap/steps.js';

const PAGE = /^index\.html$/;
const SELLERS_FRAME = [PAGE, /^_frame-/, /^_seller-en-/];

/** The first screens, each with the parts of the build that it cannot be drawn without: its code and its text. */
const BUDGETS = [
  {
    screen: 'login page',
    mostBytes: 150_000,
    needs: [PAGE, /\/routes\/everyone\/account\/login[^/]*\.tsx$/, /\/en\/screens\/account\.json$/],
  },
  { screen: 'catalogue', mostBytes: 172_000, needs: [...SELLERS_FRAME, /^_catalogue-/] },
  {
    screen: 'sell screen',
    mostBytes: 183_000,
    needs: [...SELLERS_FRAME, /^_sell-screen-/, /^_phrases-en-/],
  },
];

/** @typedef {Record<string, { file: string, imports?: string[] }>} Manifest */

/**
 * @param {Manifest} manifest
 * @param {RegExp[]} needs
 * @returns {string[]} Those scripts, and all that they import.
 */
function scriptsOf(manifest, needs) {
  const chunks = new Set(
    needs.flatMap((pattern) => {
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
  for (const { screen, mostBytes, needs } of BUDGETS) {
    const scripts = scriptsOf(manifest, needs).map((file) => ({
      file,
      bytes: statSync(inCheckout('dist/web', `${file}.gz`)).size,
    }));
    const totalBytes = scripts.reduce((sum, { bytes }) => sum + bytes, 0);
    console.info(`The ${screen} needs ${totalBytes} bytes of gzipped JavaScript, of ${mostBytes} allowed.`);
    if (totalBytes <= mostBytes) continue;
    console.table(scripts.toSorted((a, b) => b.bytes - a.bytes));
    throw new Error(`The ${screen} is over its budget.`);
  }
}

await checkBudget().catch(fail);
