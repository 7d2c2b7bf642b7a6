import { parseArgs } from 'node:util';

/** In the order in which they run: those that need a rested or a small demo come first. */
export const partNames = [
  'idle',
  'latency',
  'ussd',
  'loads',
  'connections',
  'soak',
  'payouts',
  'books',
  'growth',
  'report',
  'scans',
] as const;
export type PartName = (typeof partNames)[number];

const numbers = {
  users: { usual: 16, most: 128, means: 'closed-loop users in each load' },
  seconds: { usual: 30, most: 120, means: 'for each side in a round of a load' },
  rounds: { usual: 3, most: 15, means: 'of each load, after one to warm up' },
  samples: { usual: 100, most: 5000, means: 'for each percentile' },
  sales: { usual: 10_000, most: 100_000, means: 'before growing tenfold, with a tenth as many agents' },
  connections: { usual: 2000, most: 20_000, means: 'live connections' },
  'idle-seconds': { usual: 60, most: 600, means: 'of watching the idle processes' },
  'soak-seconds': { usual: 600, most: 7200, means: 'of steady trade' },
};

type NumberName = keyof typeof numbers;

export type Options = Record<NumberName, number> & {
  parts: PartName[];
  json?: string;
  from?: string;
  against?: string;
};

const flags = [
  ...Object.entries(numbers).map(([name, { usual, means }]) => [`--${name} ${usual}`, means]),
  ['--json FILE', 'writes the JSON there, instead of after the table'],
  ['--from FOLDER', "starts from a copy of a stopped demo's data, which spares the seed"],
  ['--against COMMIT', 'runs the loads on that commit too, turn about, and gives the ratios'],
];

export const help = [
  'Usage: npm run bench -- [part…] [options]',
  '',
  `The parts are ${partNames.join(', ')}. With none named, all run.`,
  'For a quick look: npm run bench -- loads --seconds 5 --rounds 1',
  '',
  ...flags.map(([flag = '', means]) => `  ${flag.padEnd(20)}  ${means}`),
].join('\n');

function readNumber(name: NumberName, typed: string | undefined): number {
  const { usual, most } = numbers[name];
  const value = typed === undefined ? usual : Number(typed);
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new Error(`--${name} must be a whole number from 1 to ${most}.`);
}

export function readOptions(args: string[]): Options {
  const names = Object.keys(numbers) as NumberName[];
  const options = Object.fromEntries(
    [...names, 'json', 'from', 'against'].map((name) => [name, { type: 'string' as const }]),
  );
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const unknown = positionals.find((name) => !partNames.includes(name as PartName));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${partNames.join(', ')}.`);
  const runnable: readonly PartName[] = values.against === undefined ? partNames : ['loads'];
  if (positionals.some((name) => !runnable.includes(name as PartName)))
    throw new Error('--against compares the loads, and no other part.');
  return {
    ...(Object.fromEntries(names.map((name) => [name, readNumber(name, values[name])])) as Record<
      NumberName,
      number
    >),
    parts: runnable.filter((name) => positionals.length === 0 || positionals.includes(name)),
    json: values.json,
    from: values.from,
    against: values.against,
  };
}
