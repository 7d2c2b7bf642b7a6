import { router } from './base.ts';

export const inboxRouter = router({});
