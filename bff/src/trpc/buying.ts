import { router } from './base.ts';

export const buyingRouter = router({});
