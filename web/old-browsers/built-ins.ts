import coreJsCompat from 'core-js-compat';
import type { Plugin } from 'vite';
import { oldest } from './targets.ts';

const ID = 'virtual:missing-built-ins';

/** A module that imports from core-js every standard built-in that the oldest browsers lack. */
export const missingBuiltIns: Plugin = {
  name: 'missing-built-ins',
  resolveId: (id: string): string | null => (id === ID ? id : null),
  load(id: string): string | null {
    if (id !== ID) return null;
    const { list } = coreJsCompat.compat({ targets: oldest, modules: ['core-js/stable'] });
    return list.map((name: string): string => `import 'core-js/modules/${name}.js';`).join('\n');
  },
};
