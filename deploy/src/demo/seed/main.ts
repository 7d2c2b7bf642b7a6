import { readSettings } from '@tunlo/service-kit/settings';
import { seed } from './seed.ts';
import { seedSettings } from './settings.ts';

await seed(readSettings(seedSettings, process.env), process.env);
