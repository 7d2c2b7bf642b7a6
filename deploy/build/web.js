import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build } from 'vite';
import { inCheckout } from '../bootstrap/checkout.js';
import { sourceFiles } from '../bootstrap/fingerprint.js';
import { fail } from '../bootstrap/steps.js';

const COMPRESSIBLE = /\.(css|html|js|json|svg|txt|webmanifest)$/;

/**
 * Compressing once, here, lets the BFF send the smallest encoding at no cost for each request.
 *
 * @param {string} file
 * @returns {Promise<void>}
 */
async function compress(file) {
  const contents = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(contents));
  await writeFile(`${file}.gz`, await promisify(gzip)(contents, { level: 9 }));
}

/** @returns {Promise<void>} */
async function buildWeb() {
  // Left as a test runner or a shell set it, this would select React's development build.
  process.env.NODE_ENV = 'production';
  await build({ configFile: inCheckout('web/vite.config.ts'), logLevel: 'warn' });
  const files = sourceFiles(inCheckout('dist/web'));
  await Promise.all(files.filter((file) => COMPRESSIBLE.test(file)).map(compress));
}

await buildWeb().catch(fail);
