/** These accounts exist in the demo and in tests only. */
export const demoAccounts = ['seller', 'agent', 'operator', 'operator2'] as const;
export type DemoAccount = (typeof demoAccounts)[number];

export const demoPassword = 'tunlo-demo-1';

export const demoUssd = { secret: 'demo-ussd', code: '*384*88656#' } as const;
