import { authApi } from '@tunlo/contracts/auth/api';
import { eraseAccount, erasureObstacles } from '../flows/erase-account.ts';
import { exportData } from '../flows/export-data.ts';
import { checked, publicProcedure, router, userProcedure } from './base.ts';
import type { Context } from './context.ts';
import { forward } from './forward.ts';

/** For a change that ends the user's sign-ins: this browser and this BFF know it before the reply leaves. */
async function thenSignOut({ edge, reply }: Context, change: Promise<null>): Promise<null> {
  await change;
  edge.signIns.cookies.clear(reply);
  await edge.revocations.catchUp();
  return null;
}

export const accountRouter = router({
  register: forward('auth', 'register'),
  profile: forward('auth', 'profile'),
  updateProfile: forward('auth', 'updateProfile'),
  sendPhoneCode: forward('auth', 'sendPhoneCode'),
  provePhone: forward('auth', 'provePhone'),
  sendResetLink: forward('auth', 'sendResetLink'),
  sendResetCode: forward('auth', 'sendResetCode'),

  resetPasswordByLink: publicProcedure
    .input(checked(authApi.resetPasswordByLink.input))
    .mutation(({ ctx, input }) => thenSignOut(ctx, ctx.services.auth.resetPasswordByLink(input))),

  resetPasswordByCode: publicProcedure
    .input(checked(authApi.resetPasswordByCode.input))
    .mutation(({ ctx, input }) => thenSignOut(ctx, ctx.services.auth.resetPasswordByCode(input))),

  changePassword: userProcedure
    .input(checked(authApi.changePassword.input))
    .mutation(({ ctx, input }) => thenSignOut(ctx, ctx.services.auth.changePassword(input))),

  exportData: userProcedure.query(({ ctx }) => exportData(ctx.services)),

  erasureObstacles: userProcedure.query(({ ctx }) => erasureObstacles(ctx.services)),

  erase: userProcedure
    .input(checked(authApi.erase.input))
    .mutation(({ ctx, input }) => thenSignOut(ctx, eraseAccount(ctx.services, input))),
});
