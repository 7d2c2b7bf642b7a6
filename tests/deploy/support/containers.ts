import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { FIRST_WITH_SYNC } from '@tunlo/local-servers/nats-server';
import { freePort, LOOPBACK } from '@tunlo/local-servers/ports';
import { isAtLeast } from '@tunlo/local-servers/programs/find-program';
import { inject } from 'vitest';
import { isTunlo, type Project, type Service } from './compose-project.ts';
import type { Image } from './image.ts';
import { newFolder, type Settings, TOOLS_PATH } from './workspace.ts';

/**
 * What stands in for a container. Its addresses become ports on loopback, and its paths become temporary folders.
 * Nothing else in a command, a setting or a mounted file is changed, but for a setting that the local NATS is too old for.
 */
export type Container = { cwd: string; env: Settings; ports: number[]; localise(text: string): string };

type Swaps = Map<string, string>;

function swapping(swaps: Swaps): (text: string) => string {
  const longestFirst = [...swaps.keys()].sort((a, b) => b.length - a.length);
  const choices = longestFirst.map((text) => text.replaceAll('.', '\\.')).join('|');
  const pattern = new RegExp(`(?<![\\w.+])(?:${choices})(?![\\w.+])`, 'g');
  return (text) => text.replace(pattern, (found) => swaps.get(found) ?? found);
}

/** A published port is the host's own, and any other is picked free. */
async function portsOf({ ports = [], expose = [] }: Service): Promise<Swaps> {
  const hidden = await Promise.all(expose.map(async (port) => [port, String(await freePort())] as const));
  return new Map([...ports.map(({ target, published }) => [String(target), published] as const), ...hidden]);
}

/** The servers under the names that their images give them. */
function serverPrograms(): string {
  const bin = newFolder();
  symlinkSync(inject('programs').mongod, join(bin, 'mongod'));
  symlinkSync(inject('programs').natsServer, join(bin, 'nats-server'));
  writeFileSync(join(bin, 'docker-entrypoint.sh'), '#!/bin/sh\nexec "$@"\n', { mode: 0o755 });
  return bin;
}

function mountCopy(source: string, copy: string, localise: Container['localise']): void {
  cpSync(source, copy, { recursive: true });
  for (const file of statSync(copy).isFile() ? [copy] : readdirSync(copy).map((name) => join(copy, name))) {
    writeFileSync(file, localise(readFileSync(file, 'utf8')));
  }
}

export async function containersFor({ services }: Project, image: Image): Promise<Record<string, Container>> {
  const disk = newFolder();
  const path = [serverPrograms(), TOOLS_PATH].join(delimiter);
  const natsSyncs = await isAtLeast(inject('programs').natsServer, FIRST_WITH_SYNC, process.env);
  const ports = new Map<string, Swaps>();
  for (const [name, service] of Object.entries(services)) ports.set(name, await portsOf(service));
  const addresses = [...ports].flatMap(([name, own]) =>
    [...own].flatMap(([inner, outer]) =>
      [':', ' '].map((gap) => [name + gap + inner, LOOPBACK + gap + outer]),
    ),
  );

  function containerFor(name: string, service: Service): Container {
    const { volumes = [], tmpfs = [] } = service;
    const home = join(disk, 'containers', name);
    const cwd = isTunlo(service) ? join(image.root, image.workdir) : home;
    const placeOf = ({ type, source }): string =>
      type === 'volume' ? join(disk, source) : join(home, basename(source));
    const localise = swapping(
      new Map([
        ['0.0.0.0', LOOPBACK],
        ...(natsSyncs ? [] : [['sync_interval: always', '']]),
        [image.workdir, cwd],
        ...['/data', ...tmpfs].map((folder) => [folder, home]),
        ...volumes.map((volume) => [volume.target, placeOf(volume)]),
        ...ports.get(name),
        ...addresses,
      ]),
    );
    mkdirSync(home, { recursive: true });
    for (const volume of volumes) {
      if (volume.type === 'bind') mountCopy(volume.source, placeOf(volume), localise);
      else mkdirSync(placeOf(volume), { recursive: true });
    }
    const settings = Object.entries({
      PATH: '$PATH',
      ...(isTunlo(service) && image.env),
      ...service.environment,
    });
    const env = Object.fromEntries(
      settings.map(([key, value]) => [key, localise(value).replace('$PATH', path)]),
    );
    return { cwd, env: { ...env, HOME: home }, ports: [...ports.get(name).values()].map(Number), localise };
  }

  return Object.fromEntries(
    Object.entries(services).map(([name, service]) => [name, containerFor(name, service)]),
  );
}
