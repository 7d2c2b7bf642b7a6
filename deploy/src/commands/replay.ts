import { parseArgs } from 'node:util';
import { isRefusal } from '@tunlo/contracts/refusal';
import { parkedIn, serviceNamed, type Upkeep, upkeepOf } from '../marketplace/parked-events.ts';
import { SETTINGS_HELP } from '../marketplace/services.ts';
import { counted } from '../wording.ts';

export const help = `Usage: tunlo replay <service> (<id>... | --all)

Hands parked events to their service again. One that fails again stays parked, and the exit code is then 1. An event
takes effect once, however often it is replayed.

  --all  Every event that the service has parked

${SETTINGS_HELP}`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { all: { type: 'boolean', default: false } },
    allowPositionals: true,
  });
  const [name, ...ids] = positionals;
  if (!name || values.all === ids.length > 0)
    throw new Error('Name a service, then either the ids that `tunlo parked` lists or --all.');
  const upkeep = upkeepOf(serviceNamed(name));

  const tally = { handled: 0, failed: 0 };
  for await (const { id } of values.all ? parkedIn(upkeep) : ids.map((id) => ({ id }))) {
    const failure = await failureOfReplay(upkeep, id);
    console.info(`${id}  ${failure ?? 'handled'}`);
    tally[failure === null ? 'handled' : 'failed'] += 1;
  }
  if (tally.failed > 0) throw new Error(`${counted(tally.failed, 'event')} could not be handled.`);
  console.info(`${counted(tally.handled, 'event')} handled.`);
}

async function failureOfReplay(upkeep: Upkeep, id: string): Promise<string | null> {
  try {
    const result = await upkeep.replayParkedEvent({ id });
    return result.handled ? null : `failed again: ${result.error.replace(/\s+/g, ' ')}`;
  } catch (error) {
    if (isRefusal(error, 'notFound')) return 'is not parked in this service';
    throw error;
  }
}
