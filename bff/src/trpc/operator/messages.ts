import { router } from '../base.ts';
import { forward } from '../forward.ts';

export const messagesRouter = router({
  list: forward('notification', 'contactMessages'),
  markHandled: forward('notification', 'markHandled'),
  attention: forward('notification', 'attention'),
  smsUsage: forward('notification', 'smsUsage'),
});
