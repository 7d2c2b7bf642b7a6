#!/usr/bin/env node
import { version } from '../../package.json';
import type { Command } from './command.ts';
import { explain } from './wording.ts';

interface Entry {
  readonly name: string;
  readonly summary: string;
  /** Loaded on demand, so that one command does not pay for the libraries of the rest. */
  load(): Promise<Command>;
}

const commands: readonly Entry[] = [
  {
    name: 'demo',
    summary: 'Run the whole marketplace on this machine, with sample data',
    load: () => import('./commands/demo.ts'),
  },
  {
    name: 'doctor',
    summary: 'Check a deployment before its launch, and say how to mend it',
    load: () => import('./commands/doctor.ts'),
  },
  {
    name: 'appoint',
    summary: 'Give a registered user a staff role',
    load: () => import('./commands/appoint.ts'),
  },
  {
    name: 'reset-second-factor',
    summary: 'Take away a lost second factor, so that its owner can set up another',
    load: () => import('./commands/reset-second-factor.ts'),
  },
  {
    name: 'import-prices',
    summary: 'Set prices and add products from a CSV or .xlsx file',
    load: () => import('./commands/import-prices.ts'),
  },
  {
    name: 'reconcile',
    summary: 'Check the sales, the ledger and the payout provider against each other',
    load: () => import('./commands/reconcile.ts'),
  },
  {
    name: 'parked',
    summary: 'List the events that a service could not handle',
    load: () => import('./commands/parked.ts'),
  },
  {
    name: 'replay',
    summary: 'Try parked events again',
    load: () => import('./commands/replay.ts'),
  },
  {
    name: 'republish',
    summary: "Send a service's current state to the others again",
    load: () => import('./commands/republish.ts'),
  },
  {
    name: 'secrets',
    summary: 'Generate the keys and passwords of a deployment',
    load: () => import('./commands/secrets.ts'),
  },
  {
    name: 'rotate',
    summary: "Change a deployment's signing key and SEAL_KEY, a step at a time",
    load: () => import('./commands/rotate.ts'),
  },
  {
    name: 'reseal',
    summary: 'Seal under the new key what was sealed under an old one',
    load: () => import('./commands/reseal.ts'),
  },
  {
    name: 'setup-mongodb',
    summary: 'Form the replica set, and make a user for each service',
    load: () => import('./commands/setup-mongodb.ts'),
  },
  {
    name: 'backup',
    summary: 'Save every database as of one moment',
    load: () => import('./commands/backup.ts'),
  },
  {
    name: 'restore',
    summary: 'Load a backup into an empty MongoDB',
    load: () => import('./commands/restore.ts'),
  },
];

function overview(): string {
  const width = Math.max(...commands.map(({ name }) => name.length));
  return [
    'Usage: tunlo <command> [options]',
    '',
    ...commands.map(({ name, summary }) => `  ${name.padEnd(width)}  ${summary}`),
    '',
    '`tunlo <command> --help` describes a command, and `tunlo --version` prints the version.',
  ].join('\n');
}

function asksForHelp(arg: string): boolean {
  return arg === '--help' || arg === '-h';
}

async function main([name = '--help', ...args]: string[]): Promise<void> {
  if (name === '--version' || name === '-v') return console.info(version);
  if (asksForHelp(name)) return console.info(overview());
  const entry = commands.find((command) => command.name === name);
  if (!entry) throw new Error(`There is no command "${name}".\n\n${overview()}`);
  const command = await entry.load();
  return args.some(asksForHelp) ? console.info(command.help) : command.run(args);
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(explain(error));
  // Not before what was printed has left a pipe's buffer.
  process.stdout.write('', () => process.exit(1));
});
