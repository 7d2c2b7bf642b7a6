import { router } from '../base.ts';

export const peopleRouter = router({});
