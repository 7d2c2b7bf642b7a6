import type { AuthApi } from '@tunlo/contracts/auth/api';
import type { Handler } from '@tunlo/service-kit/http/router';
import type { Kit } from '@tunlo/service-kit/kit';
import type { TokenSigner } from '@tunlo/service-kit/tokens';
import type { Passwords } from './passwords.ts';
import type { Audit } from './store/audit.ts';
import type { Challenges } from './store/challenges.ts';
import type { SignIns } from './store/sign-ins.ts';
import type { Users } from './store/users.ts';
import type { Throttle } from './throttle.ts';

/** What commands and queries work with. */
export type Context = Pick<Kit, 'clock' | 'sealer' | 'transact'> & {
  users: Users;
  signIns: SignIns;
  challenges: Challenges;
  audit: Audit;
  passwords: Passwords;
  throttle: Throttle;
  signToken: TokenSigner;
};

export type Handle<Name extends keyof AuthApi> = Handler<AuthApi[Name]>;
