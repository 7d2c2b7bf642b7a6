import { readdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { run } from '@tunlo/local-servers/programs/commands';
import { debianSource } from '@tunlo/local-servers/programs/debian-source';
import { findProgram } from '@tunlo/local-servers/programs/find-program';
import type { Environment, Program, Source } from '@tunlo/local-servers/programs/program';

/** Points the unpacked browser at the libraries and fonts that were unpacked beside it. */
const LAUNCHER = `#!/bin/sh
root=$(dirname "$(readlink -f "$0")")
triplet=$(uname -m)-linux-gnu
libraries="$root/usr/lib/$triplet"
export LD_LIBRARY_PATH="$root/usr/lib/chromium:$libraries:$libraries/pulseaudio:$root/lib/$triplet"
export FONTCONFIG_FILE="$root/fonts.conf"
exec "$root/usr/lib/chromium/chromium-headless-shell" "$@"
`;

const FONTS = `<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
`;

async function writeLauncher(root: string): Promise<string> {
  await writeFile(join(root, 'fonts.conf'), FONTS);
  await writeFile(join(root, 'chromium'), LAUNCHER, { mode: 0o755 });
  return join(root, 'chromium');
}

const playwrightSource: Source = {
  name: "Playwright's download",
  async install(folder: string, env: Environment): Promise<string> {
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    const intoFolder = { ...env, PLAYWRIGHT_BROWSERS_PATH: folder };
    await run(process.execPath, [cli, 'install', '--only-shell', 'chromium'], intoFolder);
    const files = await readdir(folder, { recursive: true });
    const shell = files.find((file) => /\/(chrome-headless-shell|headless_shell)$/.test(file));
    if (!shell) throw new Error('the download holds no headless shell');
    return join(folder, shell);
  },
};

/** The headless shell comes first because it starts and draws with far less work than the whole browser. */
const chromiumProgram: Program = {
  title: 'Chromium',
  commands: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
  oldest: [120, 0],
  sources: [
    debianSource(['chromium-headless-shell', 'chromium-common', 'fonts-dejavu-core'], writeLauncher),
    playwrightSource,
  ],
  advice: 'Install Chromium or Chrome so that it is on PATH, or set TUNLO_CHROMIUM to its executable.',
};

export async function findChromium(): Promise<string> {
  return (
    process.env.TUNLO_CHROMIUM || findProgram(chromiumProgram, { env: process.env, report: console.info })
  );
}
