import type { ResourceKey } from 'i18next';

export const files = import.meta.glob<ResourceKey>('./{screens,phrases}/*.json', {
  base: '../../../../libs/words/locales/ig',
  import: 'default',
});
