import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

const NOT_SOURCE = /^node_modules$|^\.|\.(test|fixtures)\.[jt]sx?$/;

/**
 * @param {string} path A file or a folder.
 * @returns {string[]} Its files, without tests, hidden files and installed packages.
 */
export function sourceFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(path).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => sourceFiles(join(path, name)));
}

/**
 * Does the work unless the stamp shows that it was finished for these very inputs. Contents are compared, not
 * times, which git changes freely.
 *
 * @param {{ inputs: string[], stamp: string }} step Files or folders, and a file among the work's output.
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function unlessCurrent({ inputs, stamp }, work) {
  const hash = createHash('sha256').update(`${process.platform} ${process.arch}`);
  for (const file of inputs.flatMap(sourceFiles))
    hash.update(relative(stamp, file)).update(readFileSync(file));
  const fingerprint = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  rmSync(stamp, { force: true });
  await work();
  writeFileSync(stamp, fingerprint);
}
