import { chmod, cp, readdir, rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { inCheckout } from '../bootstrap/checkout.js';
import { fail } from '../bootstrap/steps.js';
import { forNode } from './for-node.js';

/** @returns {Promise<Record<string, string>>} The source folder of each file under `dist/`. */
async function programs() {
  const services = await readdir(inCheckout('services'), { withFileTypes: true });
  return {
    ...Object.fromEntries(
      services.filter((entry) => entry.isDirectory()).map(({ name }) => [name, `services/${name}/src`]),
    ),
    bff: 'bff/src',
    sandbox: 'libs/sandbox/src',
    seed: 'deploy/src/demo/seed',
    tunlo: 'deploy/src',
  };
}

/**
 * `dist/` and the root manifest's `dependencies` are all that a package or an image needs.
 *
 * @returns {Promise<void>}
 */
async function buildServer() {
  await build({
    ...forNode(),
    entryPoints: Object.entries(await programs()).map(([out, folder]) => ({
      in: `./${folder}/main.ts`,
      out,
    })),
    outdir: 'dist',
  });
  await chmod(inCheckout('dist/tunlo.js'), 0o755);
  await rm(inCheckout('dist/samples'), { recursive: true, force: true });
  await cp(inCheckout('deploy/samples'), inCheckout('dist/samples'), { recursive: true });
}

await buildServer().catch(fail);
