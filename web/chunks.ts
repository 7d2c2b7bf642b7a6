import type { HtmlTagDescriptor, IndexHtmlTransformContext, Plugin } from 'vite';

// On a mobile network a request costs more than a kilobyte does, so small modules that are wanted together travel
// together.

/** A language's phrases are one file for each service, and a seller's screens are one file each. */
function wordsChunk(moduleId: string): string | null {
  const [, language, file] = /locales\/(\w+)\/(phrases|screens\/\w+)/.exec(moduleId) ?? [];
  if (file === 'phrases') return `phrases-${language}`;
  return /\/(shell|catalogue|bin|selling|inbox)$/.test(file ?? '') ? `seller-${language}` : null;
}

/** Each takes what it matches and whatever that imports, unless an earlier one has it. */
export const chunkGroups = [
  { name: 'main', tags: ['$initial' as const] },
  // On its own, it comes by a connection of its own and stays cached from one release to the next.
  { name: 'react', test: /node_modules\/(react|react-dom|scheduler)\// },
  // With the parts that nearly every screen, and the login, is drawn from.
  {
    name: 'app',
    test: /src\/(app\/start|components\/(page|form|text-field|unbroken))\.tsx|lib\/use-problem|account\/(links|registration-draft)/,
  },
  { name: wordsChunk, debugName: 'words' },
  // Each of a seller's first screens takes this and one more, and nothing that only agents or staff use.
  {
    name: 'frame',
    test: /src\/app\/dashboard-layout|src\/components\/(card|badge|figures|sale-lines|weight-stepper)\.tsx|src\/lib\/(paths|use-command-id)|icons\/(check|chevron-right)\./,
  },
  { name: 'catalogue', test: /routes\/seller\/catalogue\/browse/ },
  { name: 'sell-screen', test: /routes\/seller\/bin\/sell\.tsx/ },
  {
    name: 'parts',
    test: /src\/components\/(?!paper\/|dated-list\/|qr-code|bank-field)|lucide-react/,
    minShareCount: 2,
  },
];

/** Words go in a folder for each language, by which the service worker picks its own. */
export function chunkFileName({
  moduleIds,
  facadeModuleId,
}: {
  moduleIds: string[];
  facadeModuleId?: string | null;
}): string {
  const languages = (facadeModuleId ? [facadeModuleId] : moduleIds).map(
    (id) => /(?:words\/locales|word-lists)\/(\w+)[/.]/.exec(id)?.[1],
  );
  const folder = languages.length > 0 && languages.every(Boolean) ? `assets/words/${languages[0]}` : 'assets';
  return `${folder}/[name]-[hash].js`;
}

const WITH_THE_PAGE = ['react', 'app', 'rolldown-runtime'];

/** What to fetch beside a script, leaving out what the page itself asks for. */
export function notYetLoaded(file: string, imports: string[], { hostType }: { hostType: string }): string[] {
  if (hostType === 'html') return imports;
  const isLoaded = (name: string): boolean =>
    WITH_THE_PAGE.some((chunk) => name.startsWith(`assets/${chunk}-`));
  return imports.filter((name) => name !== file && !isLoaded(name));
}

/** The first script imports the app only once it runs. The page asks for it sooner. */
export const preloadApp: Plugin = {
  name: 'preload-app',
  transformIndexHtml(_html: string, { bundle = {} }: IndexHtmlTransformContext): HtmlTagDescriptor[] {
    return Object.values(bundle)
      .filter(({ type, name }) => type === 'chunk' && WITH_THE_PAGE.includes(name ?? ''))
      .map(({ fileName }) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, href: `/${fileName}` },
        injectTo: 'head',
      }));
  },
};
