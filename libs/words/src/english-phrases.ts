import agent from '../locales/en/phrases/agent.json' with { type: 'json' };
import auth from '../locales/en/phrases/auth.json' with { type: 'json' };
import cart from '../locales/en/phrases/cart.json' with { type: 'json' };
import catalogue from '../locales/en/phrases/catalogue.json' with { type: 'json' };
import common from '../locales/en/phrases/common.json' with { type: 'json' };
import dispute from '../locales/en/phrases/dispute.json' with { type: 'json' };
import nigeria from '../locales/en/phrases/nigeria.json' with { type: 'json' };
import notification from '../locales/en/phrases/notification.json' with { type: 'json' };
import settlement from '../locales/en/phrases/settlement.json' with { type: 'json' };

/** The i18next namespace `phrases`, in which a phrase's code is its key. */
export const englishPhrases = {
  agent,
  auth,
  cart,
  catalogue,
  common,
  dispute,
  nigeria,
  notification,
  settlement,
};
