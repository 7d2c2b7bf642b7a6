import { router } from './base.ts';
import { forward } from './forward.ts';

export const inboxRouter = router({
  list: forward('notification', 'list'),
  unreadCount: forward('notification', 'unreadCount'),
  markRead: forward('notification', 'markRead'),
  watching: forward('notification', 'watching'),
  stoppedChannels: forward('notification', 'stoppedChannels'),
  preferences: forward('notification', 'preferences'),
  setPreference: forward('notification', 'setPreference'),
  chat: forward('notification', 'chat'),
  sendChat: forward('notification', 'sendChat'),
  contactDetails: forward('notification', 'contactDetails'),
  sendContactMessage: forward('notification', 'sendContactMessage'),
});
