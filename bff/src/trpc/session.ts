import { credentials } from '@tunlo/contracts/auth/forms';
import type { Profile } from '@tunlo/contracts/auth/views';
import { type DemoAccount, demoAccounts, demoPassword } from '@tunlo/contracts/demo';
import { isRefusal } from '@tunlo/contracts/refusal';
import { lgaNamedIn } from '@tunlo/nigeria/places';
import type { State } from '@tunlo/nigeria/states';
import { callerIsAgent } from '../flows/caller-is-agent.ts';
import { unlessDown } from '../services.ts';
import type { BffSettings } from '../settings.ts';
import { logIn } from '../sign-in/log-in.ts';
import { checked, publicProcedure, router } from './base.ts';
import type { Context } from './context.ts';

type User = Pick<Profile, 'id' | 'username' | 'email' | 'staff' | 'language'> & {
  name: string;
  isAgent: boolean;
  /** What their profile says of where they live. */
  home?: { state: State; lga?: string };
  /** Staff who must set up a second factor before anything else. */
  enrolling?: true;
};

type Demo = { accounts: readonly DemoAccount[]; password: string; sandboxUrl: string | null };

async function userOf({ signIn, edge }: Context): Promise<User | null> {
  const found = await signIn();
  if (!found) return null;
  const { enrolling } = found.caller;
  const services = edge.clients.as({ token: found.token });
  try {
    const [profile, isAgent] = await Promise.all([
      services.auth.profile(),
      !enrolling && callerIsAgent(services),
    ]);
    const { id, username, email, firstName, lastName, staff, language, state, address } = profile;
    const home = state ? { state, lga: lgaNamedIn(state, address) } : undefined;
    return {
      id,
      username,
      email,
      name: `${firstName} ${lastName}`,
      isAgent,
      staff,
      language,
      home,
      enrolling,
    };
  } catch (error) {
    if (isRefusal(error, 'unauthenticated')) return null;
    throw error;
  }
}

function demoOf({ TUNLO_DEMO, SANDBOX_URL }: BffSettings): Demo | null {
  return TUNLO_DEMO
    ? { accounts: demoAccounts, password: demoPassword, sandboxUrl: SANDBOX_URL ?? null }
    : null;
}

async function endSignIn({ edge, request, services }: Context): Promise<void> {
  const { refresh } = edge.signIns.cookies.read(request);
  if (!refresh) return;
  await services.auth.logout({ refresh });
  await edge.revocations.catchUp();
}

/** Finishes a logout that was made with no signal. */
async function endIfAbandoned(ctx: Context): Promise<void> {
  if (ctx.edge.signIns.cookies.areAbandoned(ctx.request)) await unlessDown(endSignIn(ctx), undefined);
}

export const sessionRouter = router({
  current: publicProcedure.query(async ({ ctx }) => {
    await endIfAbandoned(ctx);
    return { user: await userOf(ctx), demo: demoOf(ctx.edge.settings) };
  }),

  login: publicProcedure.input(checked(credentials)).mutation(async ({ ctx, input }) => {
    await endIfAbandoned(ctx);
    const { username, ...tokens } = await logIn(ctx.edge, ctx.reply, input);
    // The sign-in whose cookies these replace could otherwise never be logged out of.
    await unlessDown(endSignIn(ctx), undefined);
    ctx.edge.signIns.cookies.write(ctx.reply, tokens);
    return { username };
  }),

  logout: publicProcedure.mutation(async ({ ctx }) => {
    // Even with auth down, the phone that someone is about to hand over holds no token.
    ctx.edge.signIns.cookies.clear(ctx.reply);
    await unlessDown(endSignIn(ctx), undefined);
    return null;
  }),
});
