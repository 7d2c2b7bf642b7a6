import { LoadPage } from '../../../../features/staff/receiving/load-page.tsx';
import { LoadRecordPage } from '../../../../features/staff/receiving/load-record-page.tsx';
import { ReceivingPage } from '../../../../features/staff/receiving/receiving-page.tsx';
import { WaybillPage } from '../../../../features/staff/receiving/waybill-page.tsx';
import { onlyFor, pages } from '../pages.tsx';

export default pages({
  '': ReceivingPage,
  ':id': LoadPage,
  'waybills/:id': WaybillPage,
  'loads/:id': onlyFor(['operator'], LoadRecordPage),
});
