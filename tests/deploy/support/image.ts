import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { exec, newFolder, type Settings, TOOLS_PATH } from './workspace.ts';

/** A stage of the Dockerfile, built in a folder that stands for the container's `/`. */
export type Image = { from: string; root: string; workdir: string; env: Settings; user: string };

export function instructionsIn(context: string): [keyword: string, words: string[]][] {
  return readFileSync(join(context, 'Dockerfile'), 'utf8')
    .replaceAll('\\\n', '')
    .split('\n')
    .filter((line) => /^[A-Z]/.test(line))
    .map((line) => line.split(/ +/))
    .map(([keyword, ...words]) => [keyword, words]);
}

export function envOf(words: string[]): Settings {
  return Object.fromEntries(words.map((word) => word.split(/=(.*)/, 2)));
}

/** The last rule of .dockerignore that matches a file, or a folder above it, decides. */
function ignoring(context: string): (path: string) => boolean {
  const rules = readFileSync(join(context, '.dockerignore'), 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => {
      const pattern = line.replace(/^!/, '').replace(/\*\*\/|\*|\./g, (part) => GLOB[part]);
      return { ignores: !line.startsWith('!'), matcher: new RegExp(`^${pattern}(/|$)`) };
    });
  return (path) =>
    statSync(path).isFile() &&
    (rules.findLast(({ matcher }) => matcher.test(relative(context, path)))?.ignores ?? false);
}

const GLOB: Settings = { '**/': '(.*/)?', '*': '[^/]*', '.': '\\.' };

function copy(words: string[], context: string, stages: Map<string, Image>, into: Image): void {
  const stage = words[0].startsWith('--from=') ? stages.get(words[0].slice('--from='.length)) : undefined;
  const paths = stage ? words.slice(1) : words;
  const target = paths.at(-1) ?? '';
  const isIgnored = stage ? () => false : ignoring(context);
  for (const source of paths.slice(0, -1)) {
    const destination = join(into.root, into.workdir, target, target.endsWith('/') ? basename(source) : '');
    const options = { recursive: true, verbatimSymlinks: true, filter: (path: string) => !isIgnored(path) };
    cpSync(join(stage?.root ?? context, source), destination, options);
  }
}

/** Runs the Dockerfile's steps with no engine: each stage in an empty folder, with the image's release of Node. */
export async function buildImage(context: string): Promise<Image> {
  const stages = new Map<string, Image>();
  let image: Image;
  for (const [keyword, words] of instructionsIn(context)) {
    if (keyword === 'FROM') {
      image = { from: words[0], root: newFolder(), workdir: '/', env: {}, user: 'root' };
      stages.set(words[2], image);
    } else if (keyword === 'WORKDIR') {
      image.workdir = words[0];
      mkdirSync(join(image.root, image.workdir), { recursive: true });
    } else if (keyword === 'RUN') {
      await exec('sh', ['-c', words.join(' ')], join(image.root, image.workdir), {
        PATH: TOOLS_PATH,
        CI: 'true',
      });
    } else if (keyword === 'COPY') copy(words, context, stages, image);
    else if (keyword === 'ENV') Object.assign(image.env, envOf(words));
    else if (keyword === 'USER') image.user = words[0];
    else if (!['EXPOSE', 'CMD'].includes(keyword)) throw new Error(`This check cannot run ${keyword}`);
  }
  return image;
}
