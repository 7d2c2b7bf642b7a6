import type { Manifest } from 'vite';

/** The screens that open with no signal. Whatever they import comes with them. */
const OFFLINE_SCREENS = [
  /^style\.css$/,
  /^_(frame|catalogue|sell-screen)-/,
  /app\/routes\/everyone\/account\/login\.tsx$/,
  /app\/routes\/seller\/catalogue\//,
  /app\/routes\/seller\/bin\/(?!get-agent)/,
  /app\/routes\/everyone\/receipts\/receipt\.tsx$/,
  /app\/routes\/agent\/today\/today\.tsx$/,
  /app\/routes\/everyone\/collections\/round\.tsx$/,
  /lib\/toaster\.tsx$/,
];

/** Every language is listed, and the worker takes only the chosen one. */
const SELLERS_WORDS = /^assets\/words\/\w+\/(?!(operator|books|invoices|stock|buying|loads)-)/;

/** The built files that the service worker may keep. */
export function offlineFiles(manifest: Manifest): Set<string> {
  const sources = new Set(
    OFFLINE_SCREENS.flatMap((pattern) => {
      const found = Object.keys(manifest).filter((source) => pattern.test(source));
      if (found.length === 0) throw new Error(`Nothing in the build matches ${pattern}`);
      return found;
    }),
  );
  const files = new Set(['index.html', 'favicon.svg', 'plain-page.js']);
  // A set's iterator also visits what is added on the way.
  for (const source of sources.add('index.html')) {
    const chunk = manifest[source];
    if (!chunk) throw new Error(`The build has no ${source}`);
    files.add(chunk.file);
    for (const imported of chunk.imports ?? []) sources.add(imported);
    // The route table can reach every screen, so what it loads on demand is not followed.
    if (!chunk.isEntry) for (const imported of chunk.dynamicImports ?? []) sources.add(imported);
  }
  for (const { file } of Object.values(manifest)) if (SELLERS_WORDS.test(file)) files.add(file);
  return files;
}
