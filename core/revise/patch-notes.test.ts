import { expect, it } from 'vitest';
import { LIMITS } from '../shared/limits.ts';
import { draftPatchNotes, patchBetween } from './patch-notes.ts';

const field = (key, type = 'text') => ({ key, label: key, type });
const FIELDS = [field('name'), field('gold', 'number')];
const revision = (cards, changes = {}) => ({
	settings: { format: 1, fields: FIELDS, ...changes },
	cards: cards.map((card) => ({ name: card.id, gold: 1, ...card })),
});
const removal = (id) => [id, id, 'removed', null, null, null];

it('tells nothing of a column that only one revision has', () => {
	const before = revision([{ id: 'a', secret: 'x' }], { fields: [...FIELDS, field('secret')] });
	const after = revision([{ id: 'a', gold: 2, lore: 'y' }], { fields: [...FIELDS, field('lore')] });
	expect(patchBetween(before, after, null).notes).toEqual([['a', 'a', 'changed', 'gold', 1, 2]]);
});

it('tells of no card while it is unlisted, and calls it new once it is listed', () => {
	const hiding = { unlisted: 'gold=9' };
	const before = revision([{ id: 'a', gold: 9 }, { id: 'b' }, { id: 'c', gold: 9 }], hiding);
	const after = revision([{ id: 'a' }, { id: 'b', gold: 9 }, { id: 'd', gold: 9 }], hiding);
	expect(patchBetween(before, after, null)).toEqual({
		notes: [
			['a', 'a', 'added', null, null, null],
			['a', 'a', 'added', 'gold', null, 1],
		],
		doubtful: [],
	});
});

it('holds back a removal that was by hand, and all of them if uploads leave rows out', () => {
	const pair = [revision([{ id: 'a' }, { id: 'b' }]), revision([], { withdrawn: ['b'] })];
	expect(patchBetween(...pair, null)).toEqual({ notes: [removal('a')], doubtful: [removal('b')] });
	const recipe = { format: 1, skipRows: [{ header: 'Status', values: ['Spoiler'] }] };
	expect(patchBetween(...pair, recipe)).toEqual({ notes: [], doubtful: ['a', 'b'].map(removal) });
});

it('tells of new art, but not of art that has moved', () => {
	const art = (id, ..._image) => ({ id, _image });
	const before = revision([art('a', '1', '/a.png'), art('b', '2', '/b.png')]);
	const after = revision([art('a', '1', '/new/a.png'), art('b', '3', '/b2.png')]);
	expect(patchBetween(before, after, null).notes).toEqual([
		['b', 'b', 'changed', '_image', null, null],
	]);
});

it('refuses notes that are empty or too large, before it sends any', async () => {
	const draft = (notes) =>
		draftPatchNotes(null, { notes, limits: { ...LIMITS, patchNotesBytes: 9 } });
	await expect(draft([])).rejects.toMatchObject({ code: 'no-patch' });
	await expect(draft([removal('a')])).rejects.toMatchObject({ code: 'patch-too-large' });
});
