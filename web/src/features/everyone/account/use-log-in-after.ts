import { useNavigate } from 'react-router-dom';
import { useUserChange } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import type { Credentials } from './demo-accounts.tsx';
import { useOnwardState } from './use-onward-state.ts';

/** Logs in with a password that has just been chosen. It stands even if that fails, so the login screen comes next. */
export function useLogInAfter(): (credentials: Credentials) => Promise<void> {
  const navigate = useNavigate();
  const { signedIn } = useUserChange();
  const onward = useOnwardState();
  const { mutateAsync } = trpc.session.login.useMutation();
  return ({ username, password }) =>
    mutateAsync({ username, password }).then(
      () => signedIn(),
      () => navigate('/login', { replace: true, state: { username, ...onward } }),
    );
}
