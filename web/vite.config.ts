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

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    manifest: true,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: phrasesChunk }] } } },
  },
  server: { proxy: { '/trpc': toDemo, '/api': toDemo, '/images': toDemo } },
});
