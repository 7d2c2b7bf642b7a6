import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { envFile } from '../secrets/deployment-files.ts';
import { readEnvFiles, replaceSecretFile, updateEnvFile } from '../secrets/env-files.ts';
import { type Keys, newKeys } from '../secrets/keys.ts';
import { addKeys, type Files, retireKeys, switchKeys } from '../secrets/rotation.ts';

/** Holds the new keys between `add` and `switch`. No process is given it. */
const NEXT = 'next-keys';

export const help = `Usage: tunlo rotate <add|switch|retire-jwt|retire-seal> [folder]

Changes the signing key and SEAL_KEY in a deployment's secrets (default secrets), with no downtime. Take the steps in
this order, and deploy after each. One that is cut short can be run again.

  add          Every process accepts the new keys
  switch       The new keys sign and seal. Then run tunlo reseal
  retire-jwt   The old signing key is refused. Wait 15 minutes first, so that its tokens have run out
  retire-seal  The old SEAL_KEY is dropped. Wait 30 days first, for its events, and until tunlo reseal finds nothing`;

const AFTERWARDS = {
  add: 'Deploy, and once every process has restarted run `tunlo rotate switch`.',
  switch: 'Deploy, then run `tunlo reseal`, and 15 minutes later `tunlo rotate retire-jwt`.',
  'retire-jwt': 'Deploy. The old signing key then opens nothing.',
  'retire-seal': 'Deploy. Keep your copy of the old secrets for as long as the backups made under them.',
};
type Step = keyof typeof AFTERWARDS;

const isStep = (text: string): text is Step => Object.hasOwn(AFTERWARDS, text);

function take(step: Step, files: Files, next: Keys | undefined): Files {
  if (step === 'add' || step === 'switch') {
    if (!next) throw new Error('There are no new keys. Begin with `tunlo rotate add`.');
    return (step === 'add' ? addKeys : switchKeys)(files, next);
  }
  if (next)
    throw new Error('New keys have been added, and are not in use yet. Run `tunlo rotate switch` first.');
  return retireKeys(files, step === 'retire-jwt' ? 'JWT_PUBLIC_KEY' : 'SEAL_KEY');
}

export async function run(args: string[]): Promise<void> {
  const [step = '', folder = 'secrets', ...more] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!isStep(step) || more.length > 0)
    throw new Error(`Name one step: ${Object.keys(AFTERWARDS).join(', ')}.`);
  const fileOf = (name: string): string => join(folder, `${name}.env`);
  if (!existsSync(fileOf('auth')))
    throw new Error(`${folder} has no auth.env. Name the folder that tunlo secrets made.`);

  if (step === 'add' && !existsSync(fileOf(NEXT))) replaceSecretFile(fileOf(NEXT), envFile(newKeys()));
  const { [NEXT]: next, ...files } = readEnvFiles(folder);
  for (const [name, after] of Object.entries(take(step, files, next as Keys | undefined)))
    updateEnvFile(fileOf(name), files[name] ?? {}, after);
  if (step === 'switch') rmSync(fileOf(NEXT));
  console.info(`Copy ${folder} somewhere safe. ${AFTERWARDS[step]}`);
}
