import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '@tunlo/local-servers/programs/find-program';
import { CHECKOUT } from '../browser/support/stack.ts';

const LARGEST_ARCHIVE_BYTES = 2 ** 30;

const git = (...args: string[]): Buffer =>
  execFileSync('git', args, { cwd: CHECKOUT, maxBuffer: LARGEST_ARCHIVE_BYTES, stdio: 'pipe' });

function hashOf(commit: string): string {
  try {
    return String(git('rev-parse', '--verify', '--end-of-options', `${commit}^{commit}`)).trim();
  } catch (cause) {
    throw new Error(`This clone has no commit "${commit}".`, { cause });
  }
}

/** Unpacks a commit into the cache, once, and runs its own build. Answers with its folder. */
export function buildCommit(commit: string): string {
  const hash = hashOf(commit);
  const checkouts = join(cacheFolder(process.env), 'checkouts');
  const folder = join(checkouts, hash);
  if (!existsSync(folder)) {
    mkdirSync(checkouts, { recursive: true });
    const draft = mkdtempSync(`${folder}-`);
    execFileSync('tar', ['-x', '-C', draft], { input: git('archive', hash) });
    renameSync(draft, folder);
  }
  // Standard output is for the figures.
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: folder, stdio: ['ignore', 2, 2] });
  return folder;
}
