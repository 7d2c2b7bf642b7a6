import type { AuthApi } from '@tunlo/contracts/auth/api';
import type { Handlers } from '@tunlo/service-kit/http/router';
import { appointStaff } from './commands/appoint-staff.ts';
import { changePassword } from './commands/change-password.ts';
import { erase } from './commands/erase.ts';
import { provePhone, sendPhoneCode } from './commands/prove-phone.ts';
import { register } from './commands/register.ts';
import { resetPasswordByCode, sendResetCode } from './commands/reset-by-code.ts';
import { resetPasswordByLink, sendResetLink } from './commands/reset-by-link.ts';
import { login, logout, refresh } from './commands/sign-in.ts';
import { updateProfile } from './commands/update-profile.ts';
import type { Parts } from './parts.ts';
import { auditLog } from './queries/audit-log.ts';
import { myData, profile } from './queries/own-account.ts';
import { findUsers, getPeople, getUser } from './queries/people.ts';
import { revocations } from './queries/revocations.ts';

export function handlers(parts: Parts): Handlers<AuthApi> {
  return {
    register: register(parts),
    login: login(parts),
    refresh: refresh(parts),
    logout: logout(parts),
    revocations: revocations(parts),
    profile: profile(parts),
    updateProfile: updateProfile(parts),
    changePassword: changePassword(parts),
    sendResetLink: sendResetLink(parts),
    resetPasswordByLink: resetPasswordByLink(parts),
    sendResetCode: sendResetCode(parts),
    resetPasswordByCode: resetPasswordByCode(parts),
    sendPhoneCode: sendPhoneCode(parts),
    provePhone: provePhone(parts),
    myData: myData(parts),
    erase: erase(parts),
    findUsers: findUsers(parts),
    getUser: getUser(parts),
    getPeople: getPeople(parts),
    appointStaff: appointStaff(parts),
    auditLog: auditLog(parts),
  };
}
