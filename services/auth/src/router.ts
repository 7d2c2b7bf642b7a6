import type { AuthApi } from '@tunlo/contracts/auth/api';
import type { Handlers } from '@tunlo/service-kit/http/router';
import { shedPast } from '@tunlo/service-kit/shed';
import { appointStaff } from './commands/appoint-staff.ts';
import { changePassword } from './commands/change-password.ts';
import { erase } from './commands/erase.ts';
import { idempotencyHandlers } from './commands/idempotency-keys.ts';
import { identifyDialler } from './commands/identify-dialler.ts';
import { noteActivity } from './commands/idle.ts';
import { login } from './commands/login.ts';
import { loginByPhone, sendLoginCode } from './commands/login-by-phone.ts';
import { ownPhoneProof, provePhone, sendPhoneCode } from './commands/prove-phone.ts';
import { register } from './commands/register.ts';
import { resetPasswordByCode, sendResetCode } from './commands/reset-by-code.ts';
import { resetPasswordByLink, sendResetLink } from './commands/reset-by-link.ts';
import { confirmSecondFactor, resetSecondFactor, startSecondFactor } from './commands/second-factor.ts';
import { sendStandInCode } from './commands/send-stand-in-code.ts';
import { currentAccess, endSignIns, logout, refresh } from './commands/sign-in.ts';
import { updateProfile } from './commands/update-profile.ts';
import type { Context } from './context.ts';
import { MOST_HASHING } from './passwords.ts';
import { auditLog } from './queries/audit-log.ts';
import { myData, profile, security } from './queries/own-account.ts';
import { findUsers, getPeople, getUser } from './queries/people.ts';
import { revocations } from './queries/revocations.ts';

export function handlers(context: Context): Handlers<AuthApi> {
  // Counted at the door, since a crowd would otherwise queue for the database before it met the bound on hashing.
  const hashing = shedPast(MOST_HASHING);
  return {
    register: hashing(register(context)),
    login: hashing(login(context)),
    sendLoginCode: sendLoginCode(context),
    loginByPhone: loginByPhone(context),
    sendStandInCode: sendStandInCode(context),
    identifyDialler: identifyDialler(context),
    ownPhoneProof: ownPhoneProof(context),
    refresh: refresh(context),
    logout: logout(context),
    currentAccess: currentAccess(context),
    noteActivity: noteActivity(context),
    security: security(context),
    endSignIns: endSignIns(context),
    startSecondFactor: startSecondFactor(context),
    confirmSecondFactor: confirmSecondFactor(context),
    resetSecondFactor: resetSecondFactor(context),
    revocations: revocations(context),
    profile: profile(context),
    updateProfile: updateProfile(context),
    changePassword: changePassword(context),
    sendResetLink: sendResetLink(context),
    resetPasswordByLink: resetPasswordByLink(context),
    sendResetCode: sendResetCode(context),
    resetPasswordByCode: resetPasswordByCode(context),
    sendPhoneCode: sendPhoneCode(context),
    provePhone: provePhone(context),
    myData: myData(context),
    erase: erase(context),
    findUsers: findUsers(context),
    getUser: getUser(context),
    getPeople: getPeople(context),
    appointStaff: appointStaff(context),
    auditLog: auditLog(context),
    ...idempotencyHandlers(context),
  };
}
