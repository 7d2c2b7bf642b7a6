import { chmod, cp, readdir, rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { inCheckout, manifestOf } from '../bootstrap/checkout.js';
import { fail } from '../bootstrap/steps.js';

// Bundled CommonJS packages expect a `require`, which a module does not have.
const BANNER = `import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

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
 * Each program becomes one file that holds its third-party code too. Only the root manifest's `dependencies`,
 * which are native, stay outside: `dist/` and those are all that a package or an image needs.
 *
 * @returns {Promise<void>}
 */
async function buildServer() {
  await build({
    absWorkingDir: inCheckout(),
    entryPoints: Object.entries(await programs()).map(([out, folder]) => ({
      in: `./${folder}/main.ts`,
      out,
    })),
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: `node${manifestOf().engines.node.replace('>=', '')}`,
    external: Object.keys(manifestOf().dependencies),
    banner: { js: BANNER },
    logLevel: 'warning',
  });
  await chmod(inCheckout('dist/tunlo.js'), 0o755);
  await rm(inCheckout('dist/samples'), { recursive: true, force: true });
  await cp(inCheckout('deploy/samples'), inCheckout('dist/samples'), { recursive: true });
}

await buildServer().catch(fail);
