import type { Channel } from '@tunlo/contracts/notification/preferences';
import { SECOND_MS } from '@tunlo/units/time';
import { errorResponseOf } from './errors.ts';
import { trpc } from './trpc.ts';

const SERVICE_DOWN = 503;

/** The message that was just asked for may be the first to be refused, so the first few looks come quickly. */
const QUICK_LOOKS = 5;
const QUICK_MS = 2 * SECOND_MS;
const SLOW_MS = 30 * SECOND_MS;

/** Whether nothing leaves by a channel just now, once that is known. It polls, since a visitor has no live updates. */
export function useIsStopped(channel: Channel): boolean | undefined {
  const { data, error, isFetched } = trpc.inbox.stoppedChannels.useQuery(undefined, {
    gcTime: 0,
    refetchInterval: ({ state }) =>
      state.dataUpdateCount + state.errorUpdateCount < QUICK_LOOKS ? QUICK_MS : SLOW_MS,
  });
  if (!isFetched) return undefined;
  return errorResponseOf(error)?.status === SERVICE_DOWN || (data?.includes(channel) ?? false);
}
