import { router } from '../base.ts';

export const moneyRouter = router({});
