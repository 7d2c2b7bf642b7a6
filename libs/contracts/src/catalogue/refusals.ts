import { defineRefusals } from '../refusal.ts';

export const refuse = defineRefusals('catalogue', {
  productNotFound: 'notFound',
  nameTaken: 'invalid',
  full: 'conflict',
  imageNotFound: 'notFound',
  imageNotUploaded: 'invalid',
  notAPicture: 'invalid',
  pictureTooLarge: 'tooLarge',
  notCsv: 'invalid',
  workbook: 'invalid',
  noHeader: 'invalid',
  noPrices: 'invalid',
  tooManyRows: 'tooLarge',
  rowProblem: 'invalid',
  previewOutdated: 'conflict',
});
