import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { GlobalRegistrator } from '@happy-dom/global-registrator';
import { build } from 'vite';
import { inCheckout } from '../bootstrap/checkout.js';

const PATH = '/login';
const PRELOADS = /\s*<link rel="modulepreload"[^>]*>/g;
const ROOT = /<div id="root">(.*?<\/div>)/s;

/** @returns {Promise<Map<string, string>>} The login screen's markup, by language. */
async function drawLogin() {
  const outDir = inCheckout('web/node_modules/.prerender');
  await build({
    configFile: false,
    root: inCheckout('web'),
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: 'src/app/prerender.tsx',
      outDir,
      rolldownOptions: { output: { entryFileNames: 'prerender.mjs', chunkFileNames: '[name]-[hash].mjs' } },
    },
  });
  GlobalRegistrator.register({ url: `http://localhost${PATH}` });
  try {
    const { prerender } = await import(pathToFileURL(`${outDir}/prerender.mjs`).href);
    return await prerender();
  } finally {
    await GlobalRegistrator.unregister();
  }
}

/**
 * Writes the built page again for each language, with the login screen already drawn in it. That page asks for the app
 * only once it is on screen, so that on a slow line its styles do not queue behind the scripts.
 *
 * @returns {Promise<void>}
 */
export async function prerenderLogin() {
  const page = await readFile(inCheckout('dist/web/index.html'), 'utf8');
  if (!ROOT.test(page)) throw new Error('The built page has no #root to draw in.');
  await mkdir(inCheckout('dist/web/prerendered'));
  for (const [language, markup] of await drawLogin()) {
    const drawn = page
      .replace('<html lang="en">', `<html lang="${language}">`)
      .replace(PRELOADS, '')
      .replace(ROOT, (_root, notice) => `<div id="root" data-prerendered="${PATH}">${notice}${markup}`);
    await writeFile(inCheckout(`dist/web/prerendered/login-${language}.html`), drawn);
  }
}
