import agent from '../locales/en/phrases/agent.json';
import auth from '../locales/en/phrases/auth.json';
import cart from '../locales/en/phrases/cart.json';
import catalogue from '../locales/en/phrases/catalogue.json';
import common from '../locales/en/phrases/common.json';
import nigeria from '../locales/en/phrases/nigeria.json';
import notification from '../locales/en/phrases/notification.json';
import settlement from '../locales/en/phrases/settlement.json';

/** The i18next namespace `phrases`, in which a phrase's code is its key. */
export const englishPhrases = { agent, auth, cart, catalogue, common, nigeria, notification, settlement };
