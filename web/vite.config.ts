import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { offlineFiles } from './precache.ts';

/** The running demo that answers the development server's API calls. */
const demoUrl = `http://127.0.0.1:${process.env.PORT ?? 4000}`;
// The BFF refuses calls from any origin but its own.
const toDemo = { target: demoUrl, changeOrigin: true, headers: { origin: demoUrl } };

/** A language's phrases are one file for each service, and always wanted together. */
function phrasesChunk(moduleId: string): string | null {
  const language = /locales\/(\w+)\/phrases\//.exec(moduleId)?.[1];
  return language ? `phrases-${language}` : null;
}

/** Words go in a folder for each language, by which the service worker picks its own. */
function chunkFileName({
  moduleIds,
  facadeModuleId,
}: {
  moduleIds: string[];
  facadeModuleId?: string | null;
}): string {
  const languages = (facadeModuleId ? [facadeModuleId] : moduleIds).map(
    (id) => /words\/locales\/(\w+)\//.exec(id)?.[1],
  );
  const folder = languages.length > 0 && languages.every(Boolean) ? `assets/words/${languages[0]}` : 'assets';
  return `${folder}/[name]-[hash].js`;
}

// On a mobile network a request costs more than a kilobyte does, so small shared modules travel together.
const chunks = [
  { name: 'app', tags: ['$initial' as const] },
  { name: phrasesChunk, debugName: 'phrases' },
  { name: 'signed-out', test: /src\/components\/(page|form|text-field|unbroken)\.tsx|icons\/external-link/ },
  {
    name: 'signed-in',
    test: /src\/components\/|src\/lib\/(offline\/|lines|paths|use-browser-state)|lucide-react/,
    minShareCount: 2,
  },
];

const pwa = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'worker',
  filename: 'sw.ts',
  // The app registers the worker itself, once its first screen is done.
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    id: '/',
    name: 'Tunlo',
    short_name: 'Tunlo',
    description: 'Sell recyclable waste by the kilogram to an agent near you, and get paid.',
    start_url: '/dashboard',
    display: 'standalone',
    theme_color: '#0b4f36',
    background_color: '#f8f6f1',
    icons: [
      { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  injectManifest: {
    rollupFormat: 'iife',
    globPatterns: ['**/*.{css,html,js,svg}'],
    manifestTransforms: [
      (entries) => {
        const built = readFileSync(new URL('../dist/web/.vite/manifest.json', import.meta.url), 'utf8');
        const wanted = offlineFiles(JSON.parse(built));
        return { manifest: entries.filter(({ url }) => wanted.has(url)) };
      },
    ],
  },
});

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react(), pwa],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    manifest: true,
    reportCompressedSize: false,
    rolldownOptions: { output: { chunkFileNames: chunkFileName, codeSplitting: { groups: chunks } } },
  },
  server: { proxy: { '/trpc': toDemo, '/api': toDemo, '/images': toDemo } },
});
