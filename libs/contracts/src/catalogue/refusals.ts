import { defineRefusals } from '../refusal.ts';

export const refuse = defineRefusals('catalogue', {
  productNotFound: 'notFound',
  nameTaken: 'invalid',
  full: 'conflict',
  imageNotFound: 'notFound',
  imageNotUploaded: 'invalid',
  notAPicture: 'invalid',
  heic: 'invalid',
  pictureTooLarge: 'invalid',
  notCsv: 'invalid',
  workbook: 'invalid',
  noHeader: 'invalid',
  noPrices: 'invalid',
  workbookTooLarge: 'invalid',
  tooManyRows: 'invalid',
  rowProblem: 'invalid',
  sheetProblem: 'invalid',
  previewOutdated: 'conflict',
});
