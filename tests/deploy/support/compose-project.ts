import { exec, type Settings, TOOLS_PATH } from './workspace.ts';

export type Service = {
  image?: string;
  build?: object;
  entrypoint: string[] | null;
  command: string[] | null;
  environment?: Settings;
  restart?: string;
  profiles?: string[];
  expose?: string[];
  tmpfs?: string[];
  ports?: { target: number; published: string; host_ip?: string }[];
  volumes?: { type: 'bind' | 'volume'; source: string; target: string }[];
  healthcheck?: { test: string[] };
  depends_on?: Record<string, object>;
};

export type Project = { name: string; services: Record<string, Service> };

const TUNLO_IMAGE = 'tunlo:check';

/** The files as Compose itself reads them: merged, with variables and env files filled in. */
export async function readProject(folder: string, files: string[], env: Settings): Promise<Project> {
  const args = [
    ...files.flatMap((file) => ['--file', file]),
    '--profile',
    'tools',
    'config',
    '--format',
    'json',
  ];
  const json = await exec('docker-compose', args, folder, { PATH: TOOLS_PATH, TUNLO_IMAGE, ...env });
  // It escapes each $ again, so that its output is a Compose file too.
  return JSON.parse(json.replaceAll('$$', '$'));
}

export function isTunlo({ build, image }: Service): boolean {
  return build !== undefined || image === TUNLO_IMAGE;
}

export function commandOf({ entrypoint, command }: Service): string[] {
  return [...(entrypoint ?? []), ...(command ?? [])];
}
