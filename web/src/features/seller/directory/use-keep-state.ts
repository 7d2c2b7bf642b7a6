import { useUser } from '../../../lib/session.ts';
import { showError } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';

/** A seller who joined by phone is first asked for a state here. The one in which they choose an agent becomes theirs. */
export function useKeepState(): (state: string | undefined) => void {
  const { passwordless, home } = useUser();
  const utils = trpc.useUtils();
  const { mutate } = trpc.account.updateProfile.useMutation({
    onSuccess: () => utils.session.current.invalidate(),
    onError: showError,
  });
  return (state) => {
    if (passwordless && !home && state) mutate({ state });
  };
}
