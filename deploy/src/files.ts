import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';

/** In place of a file, this names standard input or output: the easy way into and out of a container. */
export const STANDARD_STREAM = '-';

export function onlyFile(positionals: readonly string[], example: string): string {
  const [file, ...more] = positionals;
  if (file === undefined || more.length > 0) throw new Error(`Name one file, as in: ${example}`);
  return file;
}

export function openInput(file: string): Readable {
  if (file === STANDARD_STREAM) return process.stdin;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file ${file}.`);
  if (stats.isDirectory()) throw new Error(`${file} is a folder, not a file.`);
  return createReadStream(file);
}
