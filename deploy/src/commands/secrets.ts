import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { deploymentFiles, envFile, kustomization } from '../secrets/deployment-files.ts';
import { OWNER_ONLY, replaceSecretFile } from '../secrets/env-files.ts';
import { newKeys, newSandboxKeys } from '../secrets/keys.ts';

const OWN_MONGODB = 'mongodb://mongodb:27017/?replicaSet=tunlo&authSource=admin';
const OWN_NATS = 'nats://nats:4222';

export const help = `Usage: tunlo secrets [folder] --url https://tunlo.example [--mongodb-url URL] [--nats-url URL]

Generates a deployment's keys and passwords into a new folder (default secrets): one .env file for each process, which
Compose and Kubernetes both read. It never replaces a file, since data sealed with a lost key cannot be read.

  --url          The address that people will open
  --mongodb-url  An outside MongoDB, with no user in the address (default ${OWN_MONGODB})
  --nats-url     An outside NATS, likewise (default ${OWN_NATS})
  --demo         Instead, write demo.env with the keys of the Compose demo, unless it is there`;

const options = {
  url: { type: 'string' },
  'mongodb-url': { type: 'string', default: OWN_MONGODB },
  'nats-url': { type: 'string', default: OWN_NATS },
  demo: { type: 'boolean' },
} as const;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [folder = 'secrets', ...more] = positionals;
  if (more.length > 0) throw new Error('Name one folder, as in: tunlo secrets secrets --url https://…');
  if (values.demo) return keepDemoKeys(folder);

  const files = Object.entries(
    deploymentFiles({
      publicUrl: publicUrlOf(values.url),
      mongodbUrl: serverUrlOf('--mongodb-url', values['mongodb-url'], ['mongodb', 'mongodb+srv']),
      natsUrl: serverUrlOf('--nats-url', values['nats-url'], ['nats', 'tls']),
    }),
  );
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (readdirSync(folder).length > 0)
    throw new Error(`${folder} is not empty. Its keys may be in use, so nothing was changed.`);
  for (const [name, settings] of files)
    writeFileSync(join(folder, `${name}.env`), envFile(settings), OWNER_ONLY);
  writeFileSync(join(folder, 'kustomization.yaml'), kustomization(files.map(([name]) => name)));
  writeFileSync(join(folder, '.gitignore'), '*\n');

  console.info(
    `The secrets are in ${folder}. Keep a copy somewhere safe: a backup is of no use without them.`,
  );
  for (const [name, settings] of files) {
    const blank = Object.keys(settings).filter((setting) => settings[setting] === '');
    if (blank.length > 0) console.info(`Fill in, in ${name}.env: ${blank.join(', ')}`);
  }
}

function keepDemoKeys(folder: string): void {
  const file = join(folder, 'demo.env');
  if (existsSync(file)) return;
  mkdirSync(folder, { recursive: true });
  replaceSecretFile(file, envFile({ ...newKeys(), ...newSandboxKeys() }));
}

function publicUrlOf(given = ''): string {
  const text = given.includes('://') ? given.trim() : `https://${given.trim()}`;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.protocol === 'https:' && url.href === `${url.origin}/`) return url.origin;
  throw new Error('--url takes the https address that people will open, with no path: https://tunlo.example');
}

/** The value is not quoted, since it may hold a password. */
function serverUrlOf(option: string, url: string, schemes: readonly string[]): string {
  if (!schemes.some((scheme) => url.startsWith(`${scheme}://`)))
    throw new Error(`${option} must begin with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`);
  if (url.includes('@')) throw new Error(`Leave the user out of ${option}: each service is given its own.`);
  return url;
}
