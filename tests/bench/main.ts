import { messageOf } from '@tunlo/local-servers/message-of';
import { FLOOR_ORDERS, serveFloor } from './floor/server.ts';
import { help, readOptions } from './options.ts';
import { run } from './run.ts';

async function main(args: string[]): Promise<void> {
  // The floor is this bundle again, in a process of its own.
  const orders = process.env[FLOOR_ORDERS];
  if (orders) return serveFloor(JSON.parse(orders));
  if (args.includes('--help')) return console.info(help);
  return run(readOptions(args));
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
