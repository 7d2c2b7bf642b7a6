import { runProcess } from '@tunlo/service-kit/process';
import { readSettings } from '@tunlo/service-kit/settings';
import { startSandbox } from './sandbox.ts';
import { settingsSchema } from './settings.ts';

runProcess('sandbox', () => startSandbox(readSettings(settingsSchema, process.env)));
