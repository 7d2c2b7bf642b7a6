import { BooksPage } from '../../../../features/staff/books/books-page.tsx';
import { EntriesPage } from '../../../../features/staff/books/entries-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': BooksPage, entries: EntriesPage });
