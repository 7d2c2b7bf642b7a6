import { PeoplePage } from '../../../../features/staff/people/people-page.tsx';
import { PersonPage } from '../../../../features/staff/people/person-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': PeoplePage, ':id': PersonPage });
