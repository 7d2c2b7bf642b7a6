import agent from '../locales/en/staff/agent.json' with { type: 'json' };
import auth from '../locales/en/staff/auth.json' with { type: 'json' };
import cart from '../locales/en/staff/cart.json' with { type: 'json' };
import catalogue from '../locales/en/staff/catalogue.json' with { type: 'json' };
import common from '../locales/en/staff/common.json' with { type: 'json' };
import dispute from '../locales/en/staff/dispute.json' with { type: 'json' };
import notification from '../locales/en/staff/notification.json' with { type: 'json' };
import settlement from '../locales/en/staff/settlement.json' with { type: 'json' };
import stock from '../locales/en/staff/stock.json' with { type: 'json' };

/** Audit lines, alerts and the refusals of staff's own procedures. They are not translated, and no seller downloads them. */
export const staffPhrases = {
  agent,
  auth,
  cart,
  catalogue,
  common,
  dispute,
  notification,
  settlement,
  stock,
};
