import { writeFormula } from '../dice/formula.ts';
import { __ } from '../../shared/i18n.ts';
import { excerpt } from '../../intake/problems.ts';
import { rollable } from './digit-dice.ts';
import { linksIn, resolveLink } from './links.ts';
import { showRange } from './range.ts';
import type { Misfit, RollRow, RollTable } from './table.ts';

interface Flaw {
	kind: Misfit['why'] | 'empty' | 'gap' | 'overlap' | 'link' | 'cycle';
	message: string;
}

/** What an owner should know before publishing a table. `others` are the site's other tables. */
export function checkTable(table: RollTable, others: RollTable[]): Flaw[] {
	const tables = [table, ...others];
	return [
		...table.misfits.map((misfit) => ({ kind: misfit.why, message: explain(misfit, table) })),
		...coverage(table),
		...brokenLinks(table, tables),
		...cycles(table, tables),
	];
}

function explain({ card, field, why }: Misfit, { dice }: RollTable): string {
	const [name, cell] = [excerpt(card.name), excerpt(String(card[field.key]))];
	switch (why) {
		case 'date':
			return __(
				'“%1$s” has the date “%2$s” where its range should be: the spreadsheet converted it. Format the column as text and type the range again.',
				name,
				cell,
			);
		case 'unreadable':
			return __(
				'“%1$s” has the range “%2$s”, which cannot be read. Write it as 7, 01-02 or 18+, the lower number first.',
				name,
				cell,
			);
		case 'blank':
			return __('“%s” has no range, so it never comes up. Give it one.', name);
		case 'beyond':
			return __(
				'“%1$s” has the range “%2$s”, which %3$s cannot roll. Change the range, or the dice that head its column.',
				name,
				cell,
				writeFormula(dice),
			);
		case 'weight':
			return __(
				'“%1$s” has the weight “%2$s”, so it never comes up. Use a number from 0.001 to 1000000.',
				name,
				cell,
			);
	}
}

function coverage({ dice, rows }: RollTable): Flaw[] {
	if (!rows.length) {
		const message = __(
			'No row can come up, so readers are not offered this table. Give a row a range, or a weight above 0.',
		);
		return [{ kind: 'empty', message }];
	}
	const flaws: Flaw[] = [];
	/** The row that reaches furthest so far. */
	let ahead: RollRow | undefined;
	const gapBefore = (next: number): void => {
		const gap = rollable({ low: ahead ? ahead.high + 1 : -Infinity, high: next - 1 }, dice);
		if (!gap) return;
		const message = __(
			'No row covers %1$s on %2$s. Add a row, or widen a row’s range.',
			showRange(gap),
			writeFormula(dice),
		);
		flaws.push({ kind: 'gap', message });
	};
	for (const row of rows) {
		gapBefore(row.low);
		if (ahead && row.low <= ahead.high) {
			const message = __(
				'The rows “%1$s” and “%2$s” both cover %3$s, and only the first would come up. Narrow one of them.',
				excerpt(ahead.card.name),
				excerpt(row.card.name),
				showRange({ low: row.low, high: Math.min(row.high, ahead.high) }),
			);
			flaws.push({ kind: 'overlap', message });
		}
		if (!ahead || row.high > ahead.high) ahead = row;
	}
	gapBefore(Infinity);
	return flaws;
}

const linksOf = (table: RollTable): string[] => [
	...new Set(table.rows.flatMap(({ card }) => linksIn(table, card))),
];

function brokenLinks(table: RollTable, tables: RollTable[]): Flaw[] {
	return linksOf(table)
		.filter((link) => !resolveLink(link, table, tables))
		.map((link) => ({
			kind: 'link',
			message: __(
				'“[[%s]]” is neither a roll nor the title of a table with rows. Correct it, or upload that table.',
				excerpt(link),
			),
		}));
}

/** The shortest way back to the table from each table that calls for it. */
function cycles(start: RollTable, tables: RollTable[]): Flaw[] {
	const flaws: Flaw[] = [];
	const paths = new Map([[start, [start]]]);
	for (const [table, path] of paths) {
		for (const next of new Set(linksOf(table).map((link) => resolveLink(link, table, tables)))) {
			if (!next || 'parts' in next) continue;
			if (!paths.has(next)) paths.set(next, [...path, next]);
			if (next !== start) continue;
			const loop = [...path, start].map(({ title }) => title).join(' → ');
			const message = __(
				'These tables roll on each other in a circle: %s. A roll that keeps going round is cut short. If you did not intend this, remove one of the links.',
				loop,
			);
			flaws.push({ kind: 'cycle', message });
		}
	}
	return flaws;
}
