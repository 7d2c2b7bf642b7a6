import { type DayHours, everyDay, type Weekday, type WorkingHours } from '@tunlo/contracts/agent/week';
import type { Gender } from '@tunlo/contracts/auth/views';
import type { State } from '@tunlo/nigeria/states';

export type Person = {
  username: string;
  firstName: string;
  lastName: string;
  gender: Gender;
  state: State;
  address: string;
};
export type Agent = Person & { lga: string; hours: WorkingHours; verified: boolean };

function person(username: string, name: string, gender: Gender, state: State, address: string): Person {
  const [firstName = '', lastName = ''] = name.split(' ');
  return { username, firstName, lastName, gender, state, address };
}

function agent(who: Person, lga: string, hours: WorkingHours, verified = true): Agent {
  return { ...who, lga, hours, verified };
}

function open(from: string, to: string, ...closedOn: Weekday[]): WorkingHours {
  return everyDay(
    (day: Weekday): DayHours =>
      closedOn.includes(day) ? { status: 'closed' } : { status: 'custom', open: from, close: to },
  );
}

const always = everyDay((): DayHours => ({ status: '24hours' }));

export const operator = person('operator', 'Folake Adeyemi', 'female', 'Lagos', '5 Broad Street');

export const secondOperator = person('operator2', 'Chidi Nwosu', 'male', 'Lagos', '7 Marina');

export const business = {
  name: 'Sample Recyclers Ltd',
  address: '5 Broad Street, Lagos',
  registrationNumber: 'RC 0000000',
  taxId: '00000000-0001',
  vatBasisPoints: 750,
};

export const sellers: readonly Person[] = [
  person('seller', 'Amaka Okafor', 'female', 'Lagos', '8 Opebi Road, Ikeja'),
  person('seller-lagos', 'Ṣeun Bámidélé', 'male', 'Lagos', '21 Ojuelegba Road'),
  person('seller-kano', 'Hauwa Sani', 'female', 'Kano', '4 Zoo Road'),
  person('seller-oyo', 'Kunle Ojo', 'male', 'Oyo', '17 Iwo Road, Ibadan'),
  person('seller-rivers', 'Ibinabo Briggs', 'female', 'Rivers', '9 Ikwerre Road'),
  person('seller-fct', 'Terver Aondo', 'male', 'Federal Capital Territory', '2 Karu Road'),
];

export const agents: readonly Agent[] = [
  agent(person('agent', 'Tunde Bakare', 'male', 'Lagos', '14 Obafemi Awolowo Way'), 'Ikeja', always),
  agent(
    person('surulere-depot', 'Bisi Lawal', 'female', 'Lagos', '32 Bode Thomas Street'),
    'Surulere',
    open('08:00', '18:00', 'Sunday'),
  ),
  agent(
    person('ojota-scrap', 'Musa Garba', 'male', 'Lagos', '110 Ikorodu Road, Ojota'),
    'Kosofe',
    open('16:00', '02:00'),
  ),
  agent(
    person('egbeda-recycling', 'Ngozi Eze', 'female', 'Lagos', '6 Akowonjo Road'),
    'Alimosho',
    open('09:00', '17:00', 'Saturday', 'Sunday'),
    false,
  ),
  agent(
    person('bodija-depot', 'Yemi Akinola', 'male', 'Oyo', '3 Bodija Market Road'),
    'Ibadan North',
    open('07:00', '19:00', 'Sunday'),
  ),
  agent(
    person('sabon-gari-scrap', 'Aminu Bello', 'male', 'Kano', '27 France Road, Sabon Gari'),
    'Fagge',
    open('08:00', '18:00', 'Friday'),
  ),
  agent(
    person('diobu-recycling', 'Tamuno George', 'male', 'Rivers', '45 Ikwerre Road, Diobu'),
    'Port Harcourt',
    open('08:00', '17:00', 'Sunday'),
  ),
  agent(
    person(
      'kubwa-depot',
      'Grace Danladi',
      'female',
      'Federal Capital Territory',
      '12 Gado Nasko Road, Kubwa',
    ),
    'Bwari',
    open('07:30', '18:30'),
  ),
  agent(
    person('onitsha-metals', 'Emeka Obi', 'male', 'Anambra', '58 Upper Iweka Road'),
    'Onitsha South',
    open('07:00', '18:00', 'Sunday'),
  ),
  agent(
    person('kakuri-depot', 'Zainab Yusuf', 'female', 'Kaduna', '19 Textile Road, Kakuri'),
    'Kaduna South',
    open('09:00', '16:00', 'Sunday'),
    false,
  ),
];
