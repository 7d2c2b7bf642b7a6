import { parseArgs } from 'node:util';
import { serviceNames } from '@tunlo/contracts/services';
import type { ResealPosition, ResealProgress } from '@tunlo/contracts/upkeep-api';
import { type Upkeep, upkeepOf } from '../marketplace/parked-events.ts';
import { SETTINGS_HELP } from '../marketplace/services.ts';
import { counted } from '../wording.ts';

export const help = `Usage: tunlo reseal

Has each service seal under SEAL_KEY whatever it keeps under one of OTHER_SEAL_KEYS, while it runs. Run it once every
process has been through \`tunlo rotate switch\`, and again until it finds nothing.

${SETTINGS_HELP}`;

async function resealAll(upkeep: Upkeep): Promise<number> {
  let total = 0;
  let from: ResealPosition | null = null;
  do {
    const { count, next }: ResealProgress = await upkeep.reseal({ from });
    total += count;
    from = next;
  } while (from);
  return total;
}

export async function run(args: string[]): Promise<void> {
  parseArgs({ args });
  // The catalogue seals nothing, and its pictures are large.
  for (const name of serviceNames.filter((service) => service !== 'catalogue'))
    console.info(`${name}: resealed ${counted(await resealAll(upkeepOf(name)), 'value')}.`);
}
