/**
 * What only staff read is not translated: the operator's console, audit lines, alerts, and the refusals of the
 * operator's own procedures. A key is `<folder>/<file>.<path in the file>`. Anything new is translated unless it is
 * listed here.
 */
const ENGLISH_ONLY = [
  /^(phrases|screens)\/stock\./,
  /^screens\/operator\b/,
  /^(screens\/books\b|phrases\/settlement\.books\.)/,
  /^phrases\/\w+\.(audit|alert|attention|difference)\./,
  /^(screens\/invoices\b|phrases\/(settlement\.selling|notification\.invoice)\.)/,
  /^phrases\/agent\.(reasonMissing|ownAgent|changedSinceSeen|movedAgain)$/,
  /^phrases\/auth\.(agentCannotBeStaff|staffNeedPassword)$/,
  /^phrases\/cart\.(mixedLoad|ownLoad|ownSale|voidedOtherwise|notReceivable|notInLoad|weighedTwice|loadNotFound|loadChanged)$/,
  /^phrases\/catalogue\.(?!(productNotFound|imageNotFound|countNotWhole)$)/,
  /^phrases\/common\.percentInvalid$/,
  /^phrases\/dispute\.(decidedOtherwise|wasRefused|rejectedWithMoney|transferStands|duesStand|awardedBefore|moreThanLost|payeeGone|agentGone|notInEffect)$/,
  /^phrases\/notification\.(messageNotFound|check\.\w+|mail\.(alertSubject|console|contactSubject|contactFrom))$/,
  /^phrases\/settlement\.(cannot(Release|Retry|Cancel|Record)|moreThanIsDue|notManual|nothingExposed|nothingToBatch)$/,
  /^phrases\/settlement\.((load|stray|run|own|approval|staff|charge)[A-Z][\w.]+|payout(NotFound|NotPaid|Corrected)|paidSinceSeen|alreadyRecorded|providerDown|badSignature)$/,
];

export function isEnglishOnly(key: string): boolean {
  return ENGLISH_ONLY.some((pattern: RegExp): boolean => pattern.test(key));
}
