import { authApi } from '@tunlo/contracts/auth/api';
import { passwordCheck } from '@tunlo/contracts/auth/forms';
import { eraseAccount, erasureObstacles } from '../flows/erase-account.ts';
import { exportData } from '../flows/export-data.ts';
import { sendPhoneCode } from '../flows/send-phone-code.ts';
import { checked, enrollingProcedure, middleware, publicProcedure, router, userProcedure } from './base.ts';
import { forward } from './forward.ts';

/** For a change that ends the user's sign-ins: this browser and this BFF know it before the reply leaves. */
const signsOut = middleware(async ({ ctx: { edge, reply }, next }) => {
  const result = await next();
  if (result.ok) {
    edge.signIns.cookies.clear(reply);
    await edge.revocations.catchUp();
  }
  return result;
});

/** For a change that ends other sign-ins: this BFF knows it before the reply leaves. */
const endsOthers = middleware(async ({ ctx: { edge }, next }) => {
  const result = await next();
  if (result.ok) await edge.revocations.catchUp();
  return result;
});

export const accountRouter = router({
  register: forward('auth', 'register'),
  profile: forward('auth', 'profile', userProcedure),
  updateProfile: forward('auth', 'updateProfile'),
  sendStandInCode: forward('auth', 'sendStandInCode'),
  sendPhoneCode: userProcedure
    .input(checked(authApi.sendPhoneCode.input))
    .mutation(({ ctx, input }) => sendPhoneCode(ctx.services, input)),
  provePhone: forward('auth', 'provePhone'),
  sendResetLink: forward('auth', 'sendResetLink'),
  sendResetCode: forward('auth', 'sendResetCode'),
  resetPasswordByLink: forward('auth', 'resetPasswordByLink', publicProcedure.use(signsOut)),
  resetPasswordByCode: forward('auth', 'resetPasswordByCode', publicProcedure.use(signsOut)),
  changePassword: forward('auth', 'changePassword', userProcedure.use(signsOut)),
  security: forward('auth', 'security'),
  endSignIns: forward('auth', 'endSignIns', userProcedure.use(endsOthers)),
  startSecondFactor: forward('auth', 'startSecondFactor'),
  confirmSecondFactor: forward('auth', 'confirmSecondFactor', enrollingProcedure.use(endsOthers)),
  exportData: userProcedure.query(({ ctx }) => exportData(ctx.services)),
  erasureObstacles: userProcedure.query(({ ctx }) => erasureObstacles(ctx.services)),
  erase: userProcedure
    .use(signsOut)
    .input(checked(passwordCheck))
    .mutation(({ ctx, input }) => eraseAccount(ctx.services, input)),
});
