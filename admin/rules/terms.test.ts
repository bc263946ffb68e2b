import { expect, it } from 'vitest';
import GUILDS from '../../tests/fixtures/preset-v1-sections.json' with { type: 'json' };
import { readGroup, writeGroup } from './terms.ts';

it.each([
	'',
	'kind=(Hall or null) house!=leader.house traits:"old lore"',
	'has:rank or aka=null -craft within (leader.craft or Smith)',
	'rank:1..3 -rank:2..2 favour<=leader.favour -favour>0.5',
	'in:side -in:deck is:leader -fits:held(kind=Hall).access',
	'kind=() house!=() -aka within ()',
])('shows “%s” in menus, and writes it back', (text) => {
	expect(writeGroup(readGroup(text, GUILDS))).toBe(text);
});

it('denies each line of a group that is denied', () => {
	expect(writeGroup(readGroup('-(kind=Hall or (rank>2 -is:leader))', GUILDS))).toBe(
		'kind!=Hall (-rank>2 or is:leader)',
	);
});

it('has no menus for a mistake', () => {
	expect(readGroup('kind=(', GUILDS)).toBeUndefined();
});
