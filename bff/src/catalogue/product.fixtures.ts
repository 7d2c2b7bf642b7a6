/** What the catalogue would announce, for tests that do not start it. */
export const pet = {
  id: 'pet',
  version: 1,
  names: { en: 'PET' },
  category: 'raw',
  koboPerKg: 250_00,
  image: '',
  retired: false,
} as const;
