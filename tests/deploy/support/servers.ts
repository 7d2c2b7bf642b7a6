import { basename } from 'node:path';
import { LONGEST_TRANSACTION, MONGODB_ENV } from '@tunlo/local-servers/mongodb-server';
import { SYNC_ALWAYS } from '@tunlo/local-servers/nats-server';
import { NATS_VERSION } from '@tunlo/local-servers/programs/nats-program';
import { expect } from 'vitest';
import type { Settings } from './workspace.ts';

type Server = { image?: string; command: string[]; env: Settings };

/** Each deployment's MongoDB has the settings that the local one and Testcontainers' take from these constants. */
export function expectSoundMongodb({ command, env }: Server): void {
  expect(env).toMatchObject(MONGODB_ENV);
  expect(command.join(' ')).toContain(`--setParameter ${LONGEST_TRANSACTION}`);
}

/** Likewise NATS, whose mounted files are given by name. */
export function expectSoundNats(
  { image, command }: Omit<Server, 'env'>,
  fileNamed: (name: string) => string,
): void {
  const withIncludes = (path: string): string =>
    fileNamed(basename(path)).replace(/^include (.+)$/gm, (_line, included) => withIncludes(included));
  expect(image).toBe(`nats:${NATS_VERSION.replace(/\.\d+$/, '')}-alpine`);
  expect(withIncludes(command[command.indexOf('--config') + 1] ?? '')).toContain(SYNC_ALWAYS);
}
