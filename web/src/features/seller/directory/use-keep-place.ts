import type { ListedAgent } from '@tunlo/contracts/agent/views';
import { useUser } from '../../../lib/session.ts';
import { showError } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';

/** As far as a seller's address does not say where they are, they are where they last chose an agent. */
export function useKeepPlace(): (agent: ListedAgent) => void {
  const { home } = useUser();
  const utils = trpc.useUtils();
  const { mutate } = trpc.account.updateProfile.useMutation({
    onSuccess: () => utils.session.current.invalidate(),
    onError: showError,
  });
  return ({ state, lga }) => {
    if (state !== home?.state) {
      if (!home || home.follows === 'state') mutate({ state, lga });
    } else if (home.follows && lga !== home.lga) mutate({ lga });
  };
}
