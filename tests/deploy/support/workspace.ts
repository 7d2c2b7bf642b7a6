import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, inject } from 'vitest';
import { CHECKOUT } from '../../browser/support/stack.ts';
import { tunlo } from '../../support/tunlo.ts';

export type Settings = Record<string, string>;

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function newFolder(): string {
  folders.unshift(mkdtempSync(join(tmpdir(), 'tunlo-check-')));
  return folders[0];
}

/** The fetched programs, ahead of the machine's own. */
export const TOOLS_PATH = [inject('programs').bin, process.env.PATH].join(delimiter);

/** Answers with what the program printed. A failure quotes all of it. */
export function exec(program: string, args: string[], cwd: string, env: Settings = {}): Promise<string> {
  const options = { cwd, env: { ...process.env, NODE_ENV: undefined, ...env }, maxBuffer: 2 ** 26 };
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, options, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
    child.stdin?.end();
  });
}

/** What a clone would hold if the checkout were committed as it is. */
export async function cleanCopy(): Promise<string> {
  const folder = newFolder();
  const listed = await exec(
    'git',
    ['ls-files', '--cached', '--others', '--exclude-standard', '-z'],
    CHECKOUT,
  );
  for (const file of listed.split('\0').filter((name) => name && existsSync(join(CHECKOUT, name)))) {
    cpSync(join(CHECKOUT, file), join(folder, file));
  }
  return folder;
}

/** Runs `tunlo secrets`, and fills in its blanks as a business that pays by hand would. No provider is reachable. */
export async function addSecrets(copy: string, url: string, closedPort: number): Promise<void> {
  const folder = join(copy, 'secrets');
  const { code, stderr } = await tunlo(['secrets', folder, '--url', url]);
  if (code !== 0) throw new Error(stderr);
  const answers: Settings = {
    PAYOUT_PROVIDER: 'manual',
    SMTP_URL: `smtp://127.0.0.1:${closedPort}`,
    MAIL_FROM: 'Tunlo <hello@tunlo.example>',
    OPERATOR_EMAIL: 'operator@tunlo.example',
    TERMII_URL: `http://127.0.0.1:${closedPort}`,
    TERMII_API_KEY: 'unused',
    TERMII_SENDER: 'Tunlo',
  };
  for (const file of ['settlement.env', 'notification.env'].map((name) => join(folder, name))) {
    const filled = readFileSync(file, 'utf8').replace(
      /^(\w+)=$/gm,
      (line, name) => line + (answers[name] ?? ''),
    );
    writeFileSync(file, filled);
  }
}
