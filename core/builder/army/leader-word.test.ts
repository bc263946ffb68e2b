import { expect, it } from 'vitest';
import { SETTINGS } from '../../testing/cards.ts';
import { leaderWord } from './leader-word.ts';

const sections = [{ key: 'c', label: 'Commander', leads: true, formats: ['army'] }];

it.each([
	[{}, 'army', 'Hero'],
	[{ sections }, 'army', 'Commander'],
	[{ sections }, 'kingdom', 'Hero'],
	[{ sections, leader: [] }, null, undefined],
	[{ leader: [{ field: 'owner', values: ['Yes'] }] }, null, 'Owner'],
	[{ leader: [{ field: 'type', values: ['Hero', 'Lord'] }] }, null, 'leader'],
	[{ leader: [{ field: 'gold', values: [null] }] }, null, 'leader'],
])('names the leader of %j in %s', (changes, formatKey, word) => {
	expect(leaderWord({ ...SETTINGS, ...changes }, formatKey)).toBe(word);
});
