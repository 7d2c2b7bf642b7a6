import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Environment,
  privateKeySetting,
  readSettings,
  serviceUrlSettings,
} from '@tunlo/service-kit/settings';
import * as z from 'zod';
import { dataFolderOf } from '../demo/options.ts';

/** A command needs the addresses of only those services that it calls. */
export const callSettings = z.object({
  JWT_PRIVATE_KEY: privateKeySetting,
  ...serviceUrlSettings.partial().shape,
});

/** The reconciler is given a token that opens its own calls, and no key to sign others with. */
export const reconcilerSettings = z.object({
  RECONCILER_TOKEN: z.string(),
  ...serviceUrlSettings.partial().shape,
});

/**
 * A deployment's settings if the environment has the `marker`, and else those of the demo that is
 * running. The two are never mixed, so a command cannot reach half of each.
 */
export function settingsOfMarketplace<S extends z.ZodObject>(
  schema: S,
  marker: keyof z.output<S> & string,
  env: Environment,
): z.output<S> {
  if (env[marker]) return readSettings(schema, env);
  const folder = dataFolderOf(env);
  const file = join(folder, 'settings.json');
  if (existsSync(file)) return readSettings(schema, JSON.parse(readFileSync(file, 'utf8')));
  throw new Error(
    `${marker} is not set, and no demo is running in ${folder}. Set it to work on a deployment, or set TUNLO_DATA to a running demo's folder.`,
  );
}
