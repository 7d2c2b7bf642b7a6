import { stepsToSetUp } from '../../flows/set-up.ts';
import { operatorProcedure, router } from '../base.ts';
import { forward } from '../forward.ts';

export const businessRouter = router({
  get: forward('settlement', 'business'),
  edit: forward('settlement', 'editBusiness'),
  toSetUp: operatorProcedure.query(({ ctx }) => stepsToSetUp(ctx.services)),
});
