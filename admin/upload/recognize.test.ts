import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readSheet } from '../../core/intake/index.ts';
import { PRESETS } from '../../presets/index.ts';
import { INFERRED, readUnknown, recognize, SPELLS, TABLE } from './recognize.ts';

const kindOf = async (text) => recognize(await readSheet(Buffer.from(text))).choice;

it.each([
	['demo/example.csv', 'legacys-allure'],
	['presets/reference/wild-magic.csv', TABLE],
	['presets/reference/magic-items.csv', TABLE],
])('takes %s for %s', async (path, kind) => expect(await kindOf(readFileSync(path))).toBe(kind));

it.each(Object.entries(PRESETS))(
	'takes the columns of %s for that game',
	async (name, { fields }) => {
		const header = fields.map(({ label, aliases }) => aliases?.[0] ?? label);
		expect(await kindOf(`${header}\n${fields.map(({ options }) => options?.[0] ?? 'Zed')}`)).toBe(
			name,
		);
	},
);

it.each([
	['Name,Type,Gold\nOgre,Unit,5\nAxe,Item,2', 'legacys-allure'],
	['Name,Faction,Gold\nOgre,Gath,5\nElf,Sylvan,2', INFERRED],
	['Name,Type,Cost\nOgre,Unit,5\nAxe,Item,2', INFERRED],
	[
		'Name,Text,Type,Cost,Power,Health,Faction\nComet,Flies.,Unit,3,2,2,Mars\nSnail,,Unit,1,1,4,Moon',
		INFERRED,
	],
	[
		'Name,Level,School\nEmber Lance,"Sor/Wiz 2, Fire 2",Evocation\nGlass Coat,Wizard 1,Abjuration',
		SPELLS,
	],
	['Name,Level,Classes,Casting Time\nFrost Nip,0,Wizard,1 action\nHum,1,Bard,1 minute', SPELLS],
	['Name,Level,Class,Power\nPixie,1,Fairy,1000\nGolem,4,Stone,12000', INFERRED],
	['Name,Level,Class,School,Cost\nZap,1,Mage,Air,3\nMend,2,Cleric,Holy,5', INFERRED],
	['2d6,Weather\n2-6,Rain\n7,Fog\n8-12,Sun', TABLE],
	['Result,Numbers\nRain,01-40\nFog,41-70\nSun,71-00', TABLE],
	['Name,Range\nBow,2-4\nAxe,1\nSling,2-4\nPike,1', INFERRED],
	['Name,Dice\nBow,2\nAxe,1\nSling,2\nPike,1', INFERRED],
	['No,Name\n1,Bow\n2,Axe\n3,Sling', INFERRED],
	['Item,Weight\nRope,10\nLamp,1', INFERRED],
])('takes %j for %s', async (text, kind) => expect(await kindOf(text)).toBe(kind));

it.each([
	['1-2,Rain\n3-4,Fog\n5-6,Sun', TABLE, 3],
	['01-50 It rains\n51-00 It snows', TABLE, 2],
	['11-16,A\n21-26,B\n31-36,C\n41-46,D\n51-56,E\n61-66,F', TABLE, 6],
	['Beast,Lair\nOgre,Cave\nImp,Pit', INFERRED, 2],
])('takes %j, which has no known header, for %s with %i rows', async (text, kind, rows) => {
	const sheet = await readUnknown([{ name: '', bytes: Buffer.from(text) }], {});
	expect([recognize(sheet).choice, sheet.rows.length]).toEqual([kind, rows]);
});
