/**
 * A script cannot remove the cookies that hold a sign-in, and with no signal the server cannot either. So logging
 * out first leaves this cookie, and the BFF honours no sign-in that comes with it.
 */
export const LOGOUT_NOTE = 'tunlo_logged_out';
