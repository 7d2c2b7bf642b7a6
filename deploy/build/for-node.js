import { inCheckout, manifestOf } from '../bootstrap/checkout.js';

// Bundled CommonJS packages expect a `require`, which a module does not have.
const BANNER = `import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

/**
 * A program's third-party code is bundled with it. Only the root manifest's `dependencies`,
 * which are native, stay outside.
 *
 * @returns {import('esbuild').BuildOptions}
 */
export function forNode() {
  return {
    absWorkingDir: inCheckout(),
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: `node${manifestOf().engines.node.replace('>=', '')}`,
    external: Object.keys(manifestOf().dependencies),
    banner: { js: BANNER },
    logLevel: 'warning',
  };
}
