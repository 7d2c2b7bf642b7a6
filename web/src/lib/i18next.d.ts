import type { englishPhrases } from '@tunlo/words/english-phrases';
import type account from '@tunlo/words/locales/en/screens/account.json';
import type agents from '@tunlo/words/locales/en/screens/agents.json';
import type bin from '@tunlo/words/locales/en/screens/bin.json';
import type books from '@tunlo/words/locales/en/screens/books.json';
import type buying from '@tunlo/words/locales/en/screens/buying.json';
import type catalogue from '@tunlo/words/locales/en/screens/catalogue.json';
import type collections from '@tunlo/words/locales/en/screens/collections.json';
import type common from '@tunlo/words/locales/en/screens/common.json';
import type disputes from '@tunlo/words/locales/en/screens/disputes.json';
import type inbox from '@tunlo/words/locales/en/screens/inbox.json';
import type invoices from '@tunlo/words/locales/en/screens/invoices.json';
import type lists from '@tunlo/words/locales/en/screens/lists.json';
import type loads from '@tunlo/words/locales/en/screens/loads.json';
import type operator from '@tunlo/words/locales/en/screens/operator.json';
import type paper from '@tunlo/words/locales/en/screens/paper.json';
import type payment from '@tunlo/words/locales/en/screens/payment.json';
import type receipts from '@tunlo/words/locales/en/screens/receipts.json';
import type security from '@tunlo/words/locales/en/screens/security.json';
import type selling from '@tunlo/words/locales/en/screens/selling.json';
import type shell from '@tunlo/words/locales/en/screens/shell.json';
import type stock from '@tunlo/words/locales/en/screens/stock.json';
import type today from '@tunlo/words/locales/en/screens/today.json';
import type walkIn from '@tunlo/words/locales/en/screens/walk-in.json';
import type { staffPhrases } from '@tunlo/words/staff-phrases';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: {
      account: typeof account;
      agents: typeof agents;
      bin: typeof bin;
      books: typeof books;
      buying: typeof buying;
      catalogue: typeof catalogue;
      collections: typeof collections;
      common: typeof common;
      disputes: typeof disputes;
      inbox: typeof inbox;
      invoices: typeof invoices;
      lists: typeof lists;
      loads: typeof loads;
      operator: typeof operator;
      paper: typeof paper;
      payment: typeof payment;
      receipts: typeof receipts;
      security: typeof security;
      selling: typeof selling;
      shell: typeof shell;
      stock: typeof stock;
      today: typeof today;
      'walk-in': typeof walkIn;
      phrases: typeof englishPhrases;
      staff: typeof staffPhrases;
    };
  }
}
