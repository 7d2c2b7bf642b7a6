export const serviceNames = ['auth', 'catalogue', 'cart', 'agent', 'settlement', 'notification'] as const;
export type ServiceName = (typeof serviceNames)[number];
