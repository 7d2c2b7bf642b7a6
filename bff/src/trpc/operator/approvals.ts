import { mapPage } from '@tunlo/contracts/page';
import { settlementApi } from '@tunlo/contracts/settlement/api';
import { namePeopleIfUp } from '../../flows/name-people.ts';
import { unlessDown } from '../../services.ts';
import { checked, operatorProcedure, router } from '../base.ts';
import { forward } from '../forward.ts';

export const approvalsRouter = router({
  waiting: operatorProcedure
    .input(checked(settlementApi.approvals.input))
    .query(async ({ ctx: { services }, input }) => {
      const page = await services.settlement.approvals(input);
      const loadIds = page.items.flatMap(({ subject }) => (subject.kind === 'load' ? subject.id : []));
      const risesOf = async (id: string) =>
        [id, await unlessDown(services.cart.steepRisesOfLoad({ id }), [])] as const;
      const rises = new Map(await Promise.all(loadIds.map(risesOf)));
      const raiserIds = [...rises.values()].flat().flatMap(({ raisedByIds }) => raisedByIds);
      const ids = page.items.flatMap(({ askedById, subject }) => [
        askedById,
        subject.kind === 'agent' || subject.kind === 'user' ? subject.id : null,
      ]);
      const personOf = await namePeopleIfUp(services, [...ids, ...raiserIds]);
      return mapPage(page, (approval) => ({
        ...approval,
        asker: personOf(approval.askedById),
        /** The agent or the appointee, where it is about one. */
        person: personOf(approval.subject.id),
        steepRises: (rises.get(approval.subject.id) ?? []).map(({ raisedByIds, ...rise }) => ({
          ...rise,
          raisedBy: raisedByIds.flatMap((id) => personOf(id)?.username ?? []),
        })),
      }));
    }),
  decide: forward('settlement', 'decideApproval'),
  bound: forward('settlement', 'staffBound'),
  setBound: forward('settlement', 'setStaffBound'),
});
