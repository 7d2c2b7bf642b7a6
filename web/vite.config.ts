import { readFileSync } from 'node:fs';
import expandIs from '@csstools/postcss-is-pseudo-class';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkFileName, chunkGroups, notYetLoaded, preloadApp } from './chunks.ts';
import { missingBuiltIns } from './old-browsers/built-ins.ts';
import { cssFallbacks } from './old-browsers/css-fallbacks.ts';
import { buildTargets } from './old-browsers/targets.ts';
import { offlineFiles } from './precache.ts';
import { START_PATH } from './src/lib/start-path.ts';

/** The running demo that answers the development server's API calls. */
const demoUrl = `http://127.0.0.1:${process.env.PORT ?? 4000}`;
// The BFF refuses calls from any origin but its own.
const toDemo = { target: demoUrl, changeOrigin: true, headers: { origin: demoUrl } };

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
    start_url: START_PATH,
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
  plugins: [react(), preloadApp, missingBuiltIns, pwa],
  css: { postcss: { plugins: [expandIs({ onComplexSelector: 'warning' }), cssFallbacks] } },
  build: {
    target: buildTargets,
    outDir: '../dist/web',
    // A browser that cannot preload a module fetches it when it is imported.
    modulePreload: { polyfill: false, resolveDependencies: notYetLoaded },
    emptyOutDir: true,
    manifest: true,
    cssCodeSplit: false,
    reportCompressedSize: false,
    rolldownOptions: { output: { chunkFileNames: chunkFileName, codeSplitting: { groups: chunkGroups } } },
  },
  server: {
    proxy: {
      '/trpc': toDemo,
      '/api': toDemo,
      '/images': toDemo,
      '/reports': toDemo,
      '/prices': toDemo,
      '/claim': toDemo,
      '/trace': toDemo,
    },
  },
});
