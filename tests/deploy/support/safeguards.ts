/** What a demo leaves off, for the sake of older programs, and every deployment sets. By process. */
export const SAFEGUARDS = {
  auth: { STAFF_SECOND_FACTOR: 'required', STAFF_IDLE_MINUTES: '30', REFUSE_COMMON_PASSWORDS: 'true' },
  cart: { WALK_IN_NO_CODE_DAILY_NAIRA: '25000' },
  agent: { UNIQUE_IDENTITY_NUMBERS: 'true' },
  settlement: { STAFF_DAILY_LIMIT_NAIRA: '1000000' },
};
