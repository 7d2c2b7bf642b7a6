import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** The running demo that answers the development server's API calls. */
const demoUrl = `http://127.0.0.1:${process.env.PORT ?? 4000}`;
// The BFF refuses calls from any origin but its own.
const toDemo = { target: demoUrl, changeOrigin: true, headers: { origin: demoUrl } };

/** A language's phrases are one file for each service, and always wanted together. */
function phrasesChunk(moduleId: string): string | null {
  const language = /locales\/(\w+)\/phrases\//.exec(moduleId)?.[1];
  return language ? `phrases-${language}` : null;
}

// On a mobile network a request costs more than a kilobyte does, so small shared modules travel together.
const chunks = [
  { name: 'app', tags: ['$initial' as const] },
  { name: phrasesChunk, debugName: 'phrases' },
  { name: 'signed-out', test: /src\/components\/(page|form|text-field)\.tsx|icons\/external-link/ },
  { name: 'signed-in', test: /src\/components\/|lucide-react/, minShareCount: 2 },
];

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    manifest: true,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: chunks } } },
  },
  server: { proxy: { '/trpc': toDemo, '/api': toDemo, '/images': toDemo } },
});
