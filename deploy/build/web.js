import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import zopfli from '@gfx/zopfli';
import { build } from 'vite';
import { inCheckout } from '../bootstrap/checkout.js';
import { sourceFiles } from '../bootstrap/fingerprint.js';
import { fail } from '../bootstrap/steps.js';
import { prerenderLogin } from './prerender.js';

const COMPRESSIBLE = /\.(css|html|js|json|svg|txt|webmanifest)$/;
/** Every visitor downloads these, so they are worth Zopfli's slower and tighter gzip. */
const FIRST_SCRIPTS = /assets\/(index|app|react)-[^/]+\.js$/;

/**
 * Compressing once, here, lets the BFF send the smallest encoding at no cost for each request.
 *
 * @param {string} file
 * @returns {Promise<void>}
 */
async function compress(file) {
  const contents = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(contents));
  const gzipped = FIRST_SCRIPTS.test(file)
    ? zopfli.gzipAsync(contents, { numiterations: 1 })
    : promisify(gzip)(contents, { level: 9 });
  await writeFile(`${file}.gz`, await gzipped);
}

/** @returns {Promise<void>} */
async function buildWeb() {
  // Left as a test runner or a shell set it, this would select React's development build.
  process.env.NODE_ENV = 'production';
  await build({ configFile: inCheckout('web/vite.config.ts'), logLevel: 'warn' });
  await prerenderLogin();
  const files = sourceFiles(inCheckout('dist/web'));
  await Promise.all(files.filter((file) => COMPRESSIBLE.test(file)).map(compress));
}

await buildWeb().catch(fail);
