/** What a message is worth when not all can be sent, the dearest first. An `alert` is for an operator. */
export const grades = ['alert', 'code', 'warning', 'payment', 'news'] as const;
export type Grade = (typeof grades)[number];
