import { router } from '../base.ts';

export const messagesRouter = router({});
