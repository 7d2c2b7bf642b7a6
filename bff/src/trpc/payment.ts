import { router } from './base.ts';

export const paymentRouter = router({});
