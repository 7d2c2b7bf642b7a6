import type { ResourceKey } from 'i18next';

// English common text is in the first download: the pages that report a failed download need it.
export const files = import.meta.glob<ResourceKey>(['./{screens,phrases}/*.json', '!./screens/common.json'], {
  base: '../../../../libs/words/locales/en',
  import: 'default',
});
