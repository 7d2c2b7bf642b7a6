import { credentials, loginCodeRequest, phoneCredentials } from '@tunlo/contracts/auth/forms';
import type { Profile, SignInTokens } from '@tunlo/contracts/auth/views';
import { type DemoAccount, demoAccounts, demoPassword } from '@tunlo/contracts/demo';
import { isRefusal } from '@tunlo/contracts/refusal';
import { callerIsAgent } from '../flows/caller-is-agent.ts';
import { hasSalesToClaim } from '../flows/claim-own-sales.ts';
import { type Home, homeOf } from '../flows/home.ts';
import { unlessDown } from '../services.ts';
import type { BffSettings } from '../settings.ts';
import { logIn, logInByPhone, sendLoginCode } from '../sign-in/log-in.ts';
import { checked, publicProcedure, router } from './base.ts';
import type { Context } from './context.ts';

type User = Pick<Profile, 'id' | 'username' | 'email' | 'staff' | 'office' | 'language' | 'passwordless'> & {
  name: string;
  isAgent: boolean;
  home?: Home;
  /** Staff who must set up a second factor before anything else. */
  enrolling?: true;
  /** They signed in with an SMS code alone. */
  byCode?: true;
};

type Demo = { accounts: readonly DemoAccount[]; password: string; sandboxUrl: string | null };

async function userOf({ signIn, edge }: Context): Promise<User | null> {
  const found = await signIn();
  if (!found) return null;
  const { enrolling, byCode } = found.caller;
  const services = edge.clients.as({ token: found.token });
  try {
    const [profile, isAgent] = await Promise.all([
      services.auth.profile(),
      !enrolling && callerIsAgent(services),
    ]);
    const { id, username, email, firstName, lastName, staff, language } = profile;
    return {
      id,
      username,
      email,
      name: `${firstName} ${lastName}`,
      isAgent,
      staff,
      office: profile.office,
      language,
      home: homeOf(profile),
      enrolling,
      byCode,
      passwordless: profile.passwordless,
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

async function keepSignIn(ctx: Context, tokens: Omit<SignInTokens, 'username'>): Promise<void> {
  // The sign-in whose cookies these replace could otherwise never be logged out of.
  await unlessDown(endSignIn(ctx), undefined);
  ctx.edge.signIns.cookies.write(ctx.reply, tokens);
}

export const sessionRouter = router({
  current: publicProcedure.query(async ({ ctx }) => {
    await endIfAbandoned(ctx);
    return { user: await userOf(ctx), demo: demoOf(ctx.edge.settings) };
  }),

  login: publicProcedure.input(checked(credentials)).mutation(async ({ ctx, input }) => {
    await endIfAbandoned(ctx);
    const { username, ...tokens } = await logIn(ctx.edge, ctx.reply, input);
    await keepSignIn(ctx, tokens);
    return { username };
  }),

  sendLoginCode: publicProcedure
    .input(checked(loginCodeRequest))
    .mutation(({ ctx, input }) => sendLoginCode(ctx.edge, ctx.request, input)),

  /** Says whether they sold here as a walk-in, which someone who has an account may do too. */
  loginByPhone: publicProcedure.input(checked(phoneCredentials)).mutation(async ({ ctx, input }) => {
    await endIfAbandoned(ctx);
    const { username, joined, ...tokens } = await logInByPhone(ctx.edge, ctx.reply, input);
    await keepSignIn(ctx, tokens);
    const services = ctx.edge.clients.as({ token: tokens.access });
    return {
      username,
      joined,
      hasSalesToClaim: await unlessDown(hasSalesToClaim(services), false),
    };
  }),

  logout: publicProcedure.mutation(async ({ ctx }) => {
    // Even with auth down, the phone that someone is about to hand over holds no token.
    ctx.edge.signIns.cookies.clear(ctx.reply);
    await unlessDown(endSignIn(ctx), undefined);
    return null;
  }),
});
