import { refuse } from '@tunlo/contracts/auth/refusals';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { systemCaller } from '@tunlo/service-kit/tokens';
import type { Context, Handle } from '../context.ts';
import { afterUsing, bareCode, bareRecoveryCode } from '../domain/second-factor.ts';
import { hasPassword } from '../domain/user.ts';
import { hashToken } from '../secrets.ts';
import { newRecoveryCodes, newTotp, stepOf } from '../totp.ts';
import { confirmPassword, lockIfPasswordStands, signedIn, warnOf } from './account.ts';

const hashOf = (code: string): string => hashToken(bareRecoveryCode(code));

/** Whether a code of either kind is good. If so it is used up, under the user's lock, so that it works once. */
export function spendCode(
  { users, sealer, clock, transact }: Context,
  userId: string,
  code: string,
): Promise<boolean> {
  return transact(async (): Promise<boolean> => {
    const user = await users.lock(userId);
    if (!user?.secondFactor) return false;
    const step = stepOf(sealer.open(user.secondFactor.sealedSecret), bareCode(code), clock.now());
    const secondFactor = afterUsing(user.secondFactor, { step, hash: hashOf(code) });
    if (secondFactor) await users.save({ ...user, secondFactor });
    return secondFactor !== null;
  });
}

export function startSecondFactor(context: Context): Handle<'startSecondFactor'> {
  return async ({ password }, call) => {
    const checked = await confirmPassword(context, call, { field: 'password', password });
    if (!hasPassword(checked)) throw refuse('setPasswordFirst');
    const setUp = newTotp(checked.username);
    await context.transact(async (): Promise<void> => {
      const user = signedIn(await lockIfPasswordStands(context, checked));
      if (await context.signIns.hasEnded(call.caller.signInId)) throw refuse('signInEnded');
      await context.users.save({ ...user, pendingSecondFactor: context.sealer.seal(setUp.secret) });
    });
    return setUp;
  };
}

export function confirmSecondFactor(context: Context): Handle<'confirmSecondFactor'> {
  const { users, signIns, guard, sealer, clock } = context;
  return async ({ code }, { caller: { userId, signInId }, address }) => {
    const recoveryCodes = newRecoveryCodes();
    const confirm = (): Promise<boolean> =>
      context.transact(async (transaction): Promise<boolean> => {
        const user = signedIn(await users.lock(userId));
        if (await signIns.hasEnded(signInId)) throw refuse('signInEnded');
        const sealedSecret = user.pendingSecondFactor;
        if (!sealedSecret) throw refuse('secondFactorNotStarted');
        const step = stepOf(sealer.open(sealedSecret), code, clock.now());
        if (step === null) return false;
        const secondFactor = { sealedSecret, usedSteps: [step], recoveryHashes: recoveryCodes.map(hashOf) };
        await users.save({ ...user, secondFactor, pendingSecondFactor: null });
        await signIns.endOthers({ userId, id: signInId }, clock.now());
        warnOf(transaction, 'secondFactor', user);
        return true;
      });
    if (await guard.guessCode({ account: userId, standing: 'signedIn', address }, confirm))
      return { recoveryCodes };
    throw refuse('appCodeWrong').at('code');
  };
}

/** No operator may do this, or one who learnt another's password could become both of an approval's two people. */
export function resetSecondFactor(context: Context): Handle<'resetSecondFactor'> {
  return async ({ userId }, { caller }) => {
    if (caller.userId !== systemCaller.userId) throw refuseCommonly('forbidden');
    return context.transact(async (transaction) => {
      const user = await context.users.lock(userId);
      if (!user) throw refuse('userNotFound');
      await context.users.save({ ...user, secondFactor: null, pendingSecondFactor: null });
      await context.signIns.endAll(userId, context.clock.now());
      await context.guard.forgive(userId, 'wrongCodes');
      if (user.secondFactor) warnOf(transaction, 'secondFactorReset', user);
      transaction.emit(OperatorActed, {
        staffId: caller.userId,
        action: 'auth.audit.resetSecondFactor',
        subject: { kind: 'user', id: userId },
        details: {},
      });
      return { hadOne: user.secondFactor !== null };
    });
  };
}
