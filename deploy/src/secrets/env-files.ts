import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseEnv } from 'node:util';
import { envFile, type Settings } from './deployment-files.ts';

export const OWNER_ONLY = { mode: 0o600, flush: true };

/** The settings in each of a folder's .env files, by its name. */
export function readEnvFiles(folder: string): Record<string, Settings> {
  const files = readdirSync(folder).filter((file) => file.endsWith('.env'));
  const read = (file: string): Settings => parseEnv(readFileSync(join(folder, file), 'utf8')) as Settings;
  return Object.fromEntries(files.map((file) => [basename(file, '.env'), read(file)]));
}

/** A file is never seen half written. */
export function replaceSecretFile(file: string, text: string): void {
  writeFileSync(`${file}.draft`, text, OWNER_ONLY);
  renameSync(`${file}.draft`, file);
}

/** Rewrites the lines of the settings that differ, and removes those that were emptied. All other lines stay as typed. */
export function updateEnvFile(file: string, before: Settings, after: Settings): void {
  const changes = Object.entries(after).filter(([name, value]) => value !== (before[name] ?? ''));
  if (changes.length === 0) return;
  const kept = readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .filter((line) => !changes.some(([name]) => line.startsWith(`${name}=`)));
  const added = envFile(Object.fromEntries(changes.filter(([, value]) => value !== '')));
  replaceSecretFile(file, [...kept, added].join('\n'));
}
