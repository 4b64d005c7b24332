import { expect, test } from 'vitest';
import { MOODS, SUPPLIES } from './made-up-name.ts';
import { checkName } from './names.ts';

const FAMILY = '👩‍👩‍👧‍👦';

test.each([
  ...[
    'Jo',
    'José',
    "O'Neil",
    'Nguyễn Thị Huệ',
    'Вера',
    'Ελένη',
    '김민준',
    '李明',
    'さくら',
    'محمد',
    'علی‌رضا',
    'שָׂרָה',
    'प्रिया',
    'สมศักดิ์',
    'ကျော်ဇော',
  ],
  ...[
    'Scunthorpe',
    'Clerk 455',
    'Analía',
    'Cockburn',
    'Dick Van Dyke',
    'Shital',
    'Fagan',
    'Nigel',
    'Cassandra',
    'Du Fu',
    'Montenegro',
    'Assad',
    'Yamashita',
    'Hancock',
    'Cummings',
    'Bích',
    'Ngọc Bích',
    'Dykes',
    'น้ำ',
    '葵',
    'Ý',
    'Anuš',
    'Cuntz',
  ],
  FAMILY.repeat(20),
  'x'.repeat(20),
])('%s is a name', (name) => {
  expect(checkName(name)).toMatchObject({ valid: true, name: name.normalize('NFC') });
});

test('a name from right to left may be pasted with direction marks around it', () => {
  expect(checkName('\u202bليلى\u202c\u200f ').name).toBe('ليلى');
});

test('a name is trimmed and normalised, with its spaces collapsed', () => {
  expect(checkName(' Jose\u0301 \u00a0 Luis\n').name).toBe('José Luis');
});

test.each([
  ['', '2 to 20'],
  ['A', '2 to 20'],
  ['A\u200b', '2 to 20'],
  [FAMILY, '2 to 20'],
  ['x'.repeat(21), '2 to 20'],
  ['x'.repeat(1_000_000), '2 to 20'],
  ['Ada\u200e', 'direction'],
  ['Ada\u202eadA', 'direction'],
  ['Ada\nLove', 'control'],
  ['Ada\0', 'control'],
  ['Ada\ud800', 'broken text'],
  ['\u3164\u3164', 'blank'],
  ['\u2800\u2800', 'blank'],
  ['Za\u0301\u0302\u0303\u0304lgo', 'stacks'],
  ['sh1t head', 'obscenity'],
  ['BigRetard', 'obscenity'],
  ['xfuckx', 'obscenity'],
  ['Big Dick', 'obscenity'],
  ['Dick Head', 'obscenity'],
])('a bad name is refused with the reason: %#', (name, reason) => {
  expect(checkName(name)).toEqual({ valid: false, reason: expect.stringContaining(reason) });
});

function areSame(a, b) {
  const [first, second] = [checkName(a), checkName(b)];
  return first.caseFingerprint === second.caseFingerprint || first.lookFingerprint === second.lookFingerprint;
}

test.each([
  ['Ada', 'aDA'],
  ['Ada', 'Ａｄａ'],
  ['Ada', 'A\u200bda'],
  ['Ada', '\u0410d\u0430'],
  ['Ian', 'lan'],
  ['Ian', 'ian'],
  ['vic', '\u03bdic'],
  ['Вера', 'вЕРА'],
  ['Straße', 'STRASSE'],
])('%s and %s are the same name', (a, b) => {
  expect(areSame(a, b)).toBe(true);
});

test.each([
  ['Ada', 'Ava'],
  ['Jose', 'José'],
  ['Ella', 'Elia'],
  ['Mamie', 'Marnie'],
  ['ดา', 'ตา'],
  ['김민준', '김민중'],
  ['🐟🐟', '🐟🐠'],
])('%s and %s are different names', (a, b) => {
  expect(areSame(a, b)).toBe(false);
});

test('every made-up name passes, even with its longest number', () => {
  const names = MOODS.flatMap((mood) => SUPPLIES.map((supply) => `${mood} ${supply} 99999`));
  expect(names.filter((name) => !checkName(name).valid)).toEqual([]);
});
