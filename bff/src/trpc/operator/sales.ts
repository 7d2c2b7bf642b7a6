import { router } from '../base.ts';

export const salesRouter = router({});
