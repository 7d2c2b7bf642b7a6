import { startSandbox } from './sandbox.ts';
import { settingsSchema } from './settings.ts';

const sandbox = await startSandbox(settingsSchema.parse(process.env));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, sandbox.stop);
