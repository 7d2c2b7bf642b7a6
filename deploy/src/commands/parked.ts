import { parseArgs } from 'node:util';
import { serviceNames } from '@tunlo/contracts/services';
import { parkedIn, serviceNamed, upkeepOf } from '../marketplace/parked-events.ts';
import { SETTINGS_HELP } from '../marketplace/services.ts';
import { counted } from '../wording.ts';

export const help = `Usage: tunlo parked [service]...

Lists the events that these services, or all six, set aside after failing to handle them. Each line has the service,
the event's id, when it was parked, its type and the error. \`tunlo replay\` tries them again.

${SETTINGS_HELP}`;

export async function run(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  let count = 0;
  for (const name of positionals.length > 0 ? positionals.map(serviceNamed) : serviceNames) {
    for await (const { id, parkedAt, type, error } of parkedIn(upkeepOf(name))) {
      console.info([name, id, parkedAt, type, error.replace(/\s+/g, ' ')].join('  '));
      count += 1;
    }
  }
  console.info(count === 0 ? 'No event is parked.' : `${counted(count, 'event')} parked.`);
}
