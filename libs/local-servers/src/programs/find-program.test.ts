import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { onPath } from './commands.ts';
import { findProgram } from './find-program.ts';
import { mongodbProgram, mongodbRelease } from './mongodb-program.ts';
import { natsProgram, natsRelease } from './nats-program.ts';
import { thisPlatform } from './platform.ts';

let folder: string;
let env: Record<string, string>;
let site: Server;
let files: Map<string, Buffer | string>;

/** A machine with `tar` and no package source, whose makers' sites are a server of the test's own. */
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'tunlo-programs-'));
  mkdirSync(join(folder, 'path'));
  for (const tool of ['tar', 'gzip']) symlinkSync(onPath([tool], process.env)[0], join(folder, 'path', tool));
  files = new Map();
  site = createServer((request, response) => {
    const body = files.get(request.url);
    response.writeHead(body ? 200 : 404).end(body);
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const mirror = `http://127.0.0.1:${site.address().port}`;
  env = {
    PATH: join(folder, 'path'),
    TUNLO_CACHE: join(folder, 'cache'),
    TUNLO_MONGODB_MIRROR: mirror,
    TUNLO_NATS_MIRROR: mirror,
  };
});

afterEach(() => {
  site.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

function writeScript(path, script) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return path;
}

function publish(release, version, tamper = (archive) => archive) {
  writeScript(join(folder, 'top', release.executable), `echo v${version}`);
  const archive = execFileSync('tar', ['-czf', '-', '-C', folder, 'top']);
  const checksum = createHash('sha256').update(archive).digest('hex');
  const checksums = `${'0'.repeat(64)}  another.zip\n${checksum}  ${basename(release.archiveUrl)}\n`;
  files.set(new URL(release.archiveUrl).pathname, tamper(archive));
  files.set(new URL(release.checksumsUrl).pathname, checksums);
}

const versionOf = (executable) => execFileSync(executable).toString().trim();

describe.each([
  {
    program: mongodbProgram,
    releaseFor: mongodbRelease,
    fit: '8.0.1',
    tooOld: '7.0.9',
    setting: 'MONGODB_URL',
  },
  { program: natsProgram, releaseFor: natsRelease, fit: '2.10.1', tooOld: '2.8.4', setting: 'NATS_URL' },
])('$program.title', ({ program, releaseFor, fit, tooOld, setting }) => {
  const find = (progress = []) => findProgram(program, { env, report: (line) => progress.push(line) });
  const release = () => releaseFor(thisPlatform(), env);
  const putOnPath = (version) => writeScript(join(env.PATH, program.commands[0]), `echo v${version}`);

  test('is taken from PATH before anything is fetched', async () => {
    publish(release(), fit);
    const own = putOnPath(fit);
    expect(await find()).toBe(own);
  });

  test('is downloaded once when the one on PATH is too old', async () => {
    putOnPath(tooOld);
    publish(release(), fit);
    const executable = await find();
    expect(versionOf(executable)).toBe(`v${fit}`);

    const progress = [];
    expect(await find(progress)).toBe(executable);
    expect(progress).toEqual([]);
  });

  test('is refused when the download does not match its checksum, and the message says what to do', async () => {
    publish(release(), fit, (archive) => Buffer.concat([archive, Buffer.from([0])]));
    await expect(find()).rejects.toThrow(new RegExp(`does not match its checksum\nInstall .*${setting}`));
    expect(readdirSync(env.TUNLO_CACHE)).toEqual([]);
  });

  test('names every source that failed', async () => {
    putOnPath(tooOld);
    await expect(find()).rejects.toThrow(
      /PATH: .* or later is needed\n.* is (not )?on PATH\n.* answered 404/,
    );
  });

  test('is kept once when several starts race', async () => {
    publish(release(), fit);
    const found = await Promise.all([find(), find(), find()]);
    expect(new Set(found).size).toBe(1);
    expect(readdirSync(env.TUNLO_CACHE)).toHaveLength(2);
  });

  test('is fetched again when the cached copy is broken', async () => {
    publish(release(), fit);
    rmSync(await find());
    expect(versionOf(await find())).toBe(`v${fit}`);
  });
});

test('conda-forge is asked before the maker, and alone', async () => {
  const asked = join(folder, 'asked');
  writeScript(join(env.PATH, 'conda'), `echo "$@" > '${asked}'; exit 1`);
  publish(mongodbRelease(thisPlatform(), env), '8.0.1');
  await findProgram(mongodbProgram, { env, report: () => undefined });
  expect(readFileSync(asked, 'utf8')).toContain('--override-channels --channel conda-forge mongodb=8.0');
});

test.each([
  ['darwin', 'arm64', [], 0, 'osx/mongodb-macos-arm64', 'darwin-arm64'],
  ['darwin', 'x64', [], 0, 'osx/mongodb-macos-x86_64', 'darwin-amd64'],
  ['linux', 'x64', ['debian'], 12, 'linux/mongodb-linux-x86_64-debian12', 'linux-amd64'],
  ['linux', 'arm64', ['debian'], 12, 'linux/mongodb-linux-aarch64-ubuntu2204', 'linux-arm64'],
  ['linux', 'x64', ['ubuntu', 'debian'], 24, 'linux/mongodb-linux-x86_64-ubuntu2204', 'linux-amd64'],
  ['linux', 'x64', ['rocky', 'rhel', 'fedora'], 9, 'linux/mongodb-linux-x86_64-rhel93', 'linux-amd64'],
])('%s on %s (%s %d) gets its own builds', (os, arch, families, majorVersion, mongodb, nats) => {
  const platform = { os, arch, families, majorVersion };
  expect(mongodbRelease(platform, env).archiveUrl).toContain(`/${mongodb}-8.0.`);
  expect(natsRelease(platform, env).archiveUrl).toContain(`-${nats}.tar.gz`);
});
