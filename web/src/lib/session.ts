import type { UseQueryResult } from '@tanstack/react-query';
import type { PasswordReplaced } from '@tunlo/contracts/auth/views';
import { createContext, startTransition, use } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { lockPhone, wipePhone } from './offline/phone-store.ts';
import { START_PATH } from './start-path.ts';
import { noteStorageFailure } from './storage.ts';
import { type Outputs, trpc } from './trpc.ts';

export type Session = Outputs['session']['current'];
export type User = NonNullable<Session['user']>;

export const UserContext = createContext<User | null>(null);
export const NewCacheContext = createContext<(() => void) | null>(null);

export function useSessionQuery(): UseQueryResult<Session, unknown> {
  // Every screen reads this, so mounting one is no reason to ask again. Coming back to the tab is,
  // and so is an answer that was kept on the phone.
  return trpc.session.current.useQuery<Session, Session>(undefined, {
    refetchOnMount: ({ state }) => state.isInvalidated && !state.error,
    retryOnMount: false,
  });
}

/** No user and no demo until the server has answered. */
export function useSession(): Session {
  return useSessionQuery().data ?? { user: null, demo: null };
}

/** The signed-in user, on any screen under `/dashboard`. */
export function useUser(): User {
  const user = use(UserContext);
  if (!user) throw new Error('useUser is for screens that need a sign-in');
  return user;
}

/** The guard may notice a logout too, and note the screen to return to. That screen is not the next person's. */
let signedOutOnPurpose = false;

/** `from` is the screen that asked for a sign-in. */
export type Onward = { from?: string };

type ForLogin = (Partial<PasswordReplaced> & Onward) | null;

interface UserChange {
  /** Goes to `path`, to the screen that asked for a sign-in, or else to the user's own first screen. */
  signedIn: (path?: string) => void;
  /** `news` is for the login screen to tell. */
  signedOut: (news?: ForLogin) => void;
}

/** To be called once the server has begun or ended a sign-in. Both forget all that was cached. */
export function useUserChange(): UserChange {
  const startNewCache = use(NewCacheContext);
  const navigate = useNavigate();
  const { state } = useLocation();

  function restartAt(path: string, news?: ForLogin): void {
    // As one transition, so that no screen is drawn for the wrong user in between.
    startTransition(() => {
      startNewCache?.();
      void navigate(path, { replace: true, state: news });
    });
  }

  return {
    signedIn(path?: string): void {
      lockPhone().catch(noteStorageFailure);
      restartAt(path || (!signedOutOnPurpose && state?.from) || START_PATH);
      signedOutOnPurpose = false;
    },
    signedOut(news?: ForLogin): void {
      signedOutOnPurpose ||= !news?.from;
      wipePhone().catch(noteStorageFailure);
      restartAt('/login', news);
    },
  };
}
