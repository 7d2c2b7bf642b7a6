import type * as z from 'zod';
import { bffSettings } from '../../../bff/src/settings.ts';
import { databaseSettings, setupSettings } from '../../../deploy/src/database/settings.ts';
import { seedSettings } from '../../../deploy/src/demo/seed/settings.ts';
import { doctorSettings } from '../../../deploy/src/doctor/settings.ts';
import { callSettings, reconcilerSettings } from '../../../deploy/src/marketplace/settings.ts';
import { settingsSchema as sandboxSettings } from '../../../libs/sandbox/src/settings.ts';
import { agentService } from '../../../services/agent/src/service.ts';
import { authService } from '../../../services/auth/src/service.ts';
import { cartService } from '../../../services/cart/src/service.ts';
import { catalogueService } from '../../../services/catalogue/src/service.ts';
import { notificationService } from '../../../services/notification/src/service.ts';
import { settlementService } from '../../../services/settlement/src/service.ts';

const services = [
  authService,
  catalogueService,
  cartService,
  agentService,
  settlementService,
  notificationService,
];

/** The schemas with which each long-running process reads its settings. */
export const processSchemas: Record<string, z.ZodObject> = {
  ...Object.fromEntries(services.map(({ name, settings }) => [name, settings])),
  bff: bffSettings,
};

export const commandSchemas: z.ZodObject[] = [
  callSettings,
  reconcilerSettings,
  setupSettings,
  doctorSettings,
];

const otherPrograms: Record<string, z.ZodObject[]> = {
  sandbox: [sandboxSettings],
  seed: [seedSettings, ...services.map(({ settings }) => settings)],
  'tunlo reconcile': [reconcilerSettings],
  'tunlo setup-mongodb': [setupSettings],
  'tunlo secrets': [],
};

/** The schemas of the program that a container runs. One with no command of its own is there to run any. */
export function schemasOf(command: readonly string[]): z.ZodObject[] {
  const line = command.join(' ').replace('dist/tunlo.js', 'tunlo');
  const program = /dist\/(\w+)\.js/.exec(line)?.[1] ?? /tunlo [\w-]+/.exec(line)?.[0];
  if (!program) return [callSettings, databaseSettings, doctorSettings];
  const schemas = processSchemas[program] ? [processSchemas[program]] : otherPrograms[program];
  if (!schemas) throw new Error(`No program is known as ${program}`);
  return schemas;
}

export function unreadSettings(command: readonly string[], settings: object): string[] {
  const read = schemasOf(command).flatMap(({ shape }) => Object.keys(shape));
  return Object.keys(settings).filter((name) => !read.includes(name));
}
