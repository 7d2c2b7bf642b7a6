import { chmod, cp, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { inCheckout } from '../bootstrap/checkout.js';
import { fail } from '../bootstrap/steps.js';
import { forNode } from './for-node.js';

const CHUNK = /-[A-Z0-9]{8}\.js$/;
/** Files that the programs read as they run, by their folder under `dist/`. */
const FOLDERS = { samples: 'deploy/samples', 'swagger-ui': 'bff/node_modules/@fastify/swagger-ui/static' };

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
 * V8 keeps a program's source in memory, at two bytes a character if even one needs it. esbuild escapes such
 * characters everywhere but in regular expressions.
 *
 * @param {string} source
 * @returns {string}
 */
function inAscii(source) {
  return source.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/**
 * `dist/` and the root manifest's `dependencies` are all that a package or an image needs.
 *
 * @returns {Promise<void>}
 */
async function buildServer() {
  const { outputFiles } = await build({
    ...forNode(),
    entryPoints: Object.entries(await programs()).map(([out, folder]) => ({
      in: `./${folder}/main.ts`,
      out,
    })),
    outdir: 'dist',
    // What a program imports on demand, such as tracing, is not parsed until then.
    splitting: true,
    // Names are kept and lines stay short, so a stack trace can still be followed.
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 200,
    write: false,
  });
  await mkdir(inCheckout('dist'), { recursive: true });
  const written = new Set(outputFiles.map(({ path }) => path));
  for (const { path, text } of outputFiles) await writeFile(path, inAscii(text));
  for (const name of await readdir(inCheckout('dist'))) {
    if (CHUNK.test(name) && !written.has(inCheckout('dist', name))) await rm(inCheckout('dist', name));
  }
  await chmod(inCheckout('dist/tunlo.js'), 0o755);
  for (const [name, source] of Object.entries(FOLDERS)) {
    await rm(inCheckout('dist', name), { recursive: true, force: true });
    await cp(inCheckout(source), inCheckout('dist', name), { recursive: true });
  }
}

await buildServer().catch(fail);
