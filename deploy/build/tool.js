import { pathToFileURL } from 'node:url';
import { inCheckout } from '../bootstrap/checkout.js';
import { prepare } from '../bootstrap/prepare.js';
import { fail } from '../bootstrap/steps.js';
import { forNode } from './for-node.js';

// Outside `dist/`, which is shipped, and as deep as `tests/browser/support`, which finds the checkout by its depth.
const FOLDER = 'node_modules/.cache/tunlo';

/**
 * Node 20 cannot run TypeScript, so `node deploy/build/tool.js tests/chaos/main.ts --seed 7` bundles a
 * developer's tool first, and then becomes it.
 *
 * @param {string | undefined} entry
 * @returns {Promise<string>} The bundle's path.
 */
async function bundle(entry) {
  if (!entry) throw new Error('Name the TypeScript file to run.');
  await prepare();
  // Loaded only now, since it may just have been installed.
  const { build } = await import('esbuild');
  const outfile = inCheckout(FOLDER, `${entry.replace(/\.ts$/, '').replaceAll('/', '-')}.mjs`);
  await build({ ...forNode(), entryPoints: [`./${entry}`], outfile });
  return outfile;
}

const [entry] = process.argv.splice(2, 1);
await import(pathToFileURL(await bundle(entry).catch(fail)).href);
