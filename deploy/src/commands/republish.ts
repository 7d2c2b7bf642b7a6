import { parseArgs } from 'node:util';
import type { RepublishPosition } from '@tunlo/contracts/upkeep-api';
import { serviceNamed, upkeepOf } from '../marketplace/parked-events.ts';
import { SETTINGS_HELP } from '../marketplace/services.ts';
import { counted } from '../wording.ts';

export const help = `Usage: tunlo republish <service>

Has a service send its current state again as events, so that the others can build a new projection of it or mend a
damaged one. Nobody is notified and no money moves. Run it while the services are up to date with their
events, or it may overtake one that someone was to be told of. If it is cut short, run it again.

${SETTINGS_HELP}`;

export async function run(args: string[]): Promise<void> {
  const [name, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!name || others.length > 0) throw new Error('Name one service, as in `tunlo republish catalogue`.');
  const upkeep = upkeepOf(serviceNamed(name));

  let total = 0;
  let position: RepublishPosition | null = { source: 0, cursor: null };
  while (position) {
    const { count, next } = await upkeep.republish(position);
    total += count;
    position = next;
  }
  console.info(`Republished ${counted(total, 'event')}.`);
}
