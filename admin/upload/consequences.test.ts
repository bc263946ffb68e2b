import { expect, it } from 'vitest';
import { read, upload } from '../../core/revise/testing/upload.ts';
import { consequences } from './consequences.ts';

const LIVE = 'Name,Gold\nGrunt,2\nOgre,9\nImp,1\n';

it.each([
	[LIVE, 'replace', 'This changes nothing.'],
	[`${LIVE}Elf,3\n`, 'replace', 'Ready to publish.'],
	['Name,Gold\nGrunt,2\n', 'replace', 'This removes 2 cards.'],
	['Name,Gold\nGrunt,3\n', 'update', '2 cards that this file lacks stay.'],
	[
		'Name,Gold,Hull,Crew,Sails,Guns,Flag\nGrunt,2,1,2,3,4,5\nOgre,9,1,2,3,4,5\n',
		'replace',
		'This removes 1 card. 5 new columns become public: Hull, Crew, Sails, Guns, …',
	],
])('says of %j, to %s the cards: %s', async (csv, mode, text) => {
	const live = await upload(LIVE);
	const [reading, plan] = [await read(csv, live, { mode }), await upload(csv, live, { mode })];
	expect(consequences(reading, plan, false)).toBe(text);
});
