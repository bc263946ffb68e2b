import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeFormula } from '../../core/reference/dice/formula.ts';
import { readSpreadsheet } from '../../core/intake/index.ts';
import { checkTable } from '../../core/reference/roll-tables/check.ts';
import { readTable } from '../../core/reference/roll-tables/table.ts';
import { ROLL_TABLE, SPELLS } from '../../presets/reference/index.ts';
import { ROOT } from '../paths.ts';
import { ERRATA } from './errata.ts';
import { spellsCsv } from './spells.ts';

it('converts the 319 spells, with every erratum applied to one', async () => {
	const { cards, problems } = await readSpreadsheet(new TextEncoder().encode(spellsCsv()), {
		settings: SPELLS,
	});
	const named = new Map(cards.map((card) => [card.name, card]));
	expect([named.size, problems]).toEqual([319, []]);
	expect(Object.keys(ERRATA).filter((name) => !named.has(name))).toEqual([]);
	expect(named.get('Acid Splash')).toMatchObject({
		level: 0,
		school: 'Conjuration',
		classes: ['Sorcerer', 'Wizard'],
		material: null,
	});
	expect(named.get('Reincarnate').text).toContain('|97-00| Tiefling|');
	expect(named.get('Control Water').text).toContain('water, you instead create');
	expect(JSON.stringify(cards)).not.toMatch(/&amp;|\dd[lI]|\d d\d/);
});

it('ships three tables of 50 rows without a flaw', async () => {
	const titles = {
		'wild-magic': 'Wild Magic (House Rules)',
		'magic-items': 'Magic Items',
		'success-at-a-cost': 'Success at a Cost',
	};
	const tables = [];
	for (const [slug, title] of Object.entries(titles)) {
		const bytes = readFileSync(join(ROOT, `presets/reference/${slug}.csv`));
		const { settings, cards, problems } = await readSpreadsheet(bytes, {
			settings: ROLL_TABLE,
			title,
		});
		expect(problems).toEqual([]);
		tables.push(readTable(slug, settings, cards));
	}
	expect(tables.map(({ dice, rows }) => `${rows.length} ${writeFormula(dice)}`)).toEqual([
		'50 d100',
		'50 d400',
		'50 d50',
	]);
	expect(tables.flatMap((table) => checkTable(table, tables))).toEqual([]);
});
