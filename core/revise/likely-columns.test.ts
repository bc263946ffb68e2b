import { expect, it } from 'vitest';
import { findLikelyColumns } from './likely-columns.ts';
import { read, upload } from './testing/upload.ts';

const LIVE = 'Name,Gold,Power,Faction\nGrunt,2,1,Gath\nOgre,9,5,Gath\nElf,3,2,Sylvan';

it.each([
	[
		'the cells',
		'Name,Might,Worth\nGrunt,1,2\nOgre,5,9\nElf,2,4',
		{ Might: 'power', Worth: 'gold' },
	],
	['a word for a cost', 'Name,Points\nGrunt,20\nOgre,90', { Points: 'gold' }],
	['a like header', 'Name,Base power\nImp,7\nOrc,8', { 'Base power': 'power' }],
	['known values', 'Name,House\nImp,Gath\nDryad,Sylvan', { House: 'faction' }],
	['being the only one', 'Name,Gold,Might,Faction\nImp,1,7,Gath', { Might: 'power' }],
	['nothing, if it is of another kind', 'Name,Gold,Artist,Faction\nGrunt,2,Vell,Gath', {}],
	['nothing, if it is unlike', 'Name,Speed\nGrunt,5\nOgre,1\nElf,9', {}],
])('knows a renamed column by %s', async (_, csv, expected) => {
	const live = await upload(LIVE);
	const likely = findLikelyColumns(live, await read(csv, live));
	expect(Object.fromEntries(likely.map(({ column, field }) => [column.header, field.key]))).toEqual(
		expected,
	);
});
