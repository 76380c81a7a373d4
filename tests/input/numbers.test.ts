import { expect, test } from 'vitest';
import { InputError } from '../../src/input/error';
import { readField } from '../../src/input/schema';

const FIELDS = ['games', 'maxRounds', 'seed', 'game', 'round', 'step', 'logRounds', 'port'];

test.each(FIELDS)('%s takes commas between groups of three digits, and nowhere else', (field) => {
  expect(readField(field, '5,000', field)).toBe(5000);
  for (const text of ['5,00', '5,0000', ',500', '500,', '0,500', '5000,000', '5,,000', '1,5e3'])
    expect(() => readField(field, text, field)).toThrow(InputError);
});

test('a million games may be written in three ways', () => {
  for (const text of ['1000000', '1,000,000', '1e6']) expect(readField('games', text, 'Games')).toBe(1e6);
});
