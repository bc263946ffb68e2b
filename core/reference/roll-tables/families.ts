import { fold } from '../../cards/fold.ts';
import type { RollTable } from './table.ts';

/** The tables that share a name. */
export interface Family {
	/** The same whichever variants it has, so that addresses and lists outlast them. */
	id: string;
	name: string;
	variants: RollTable[];
}

/** What players are offered: a table with no rows yet is not. */
export function familiesOf(tables: RollTable[]): Family[] {
	const families = new Map<string, Family>();
	for (const table of tables.filter(({ rows }) => rows.length)) {
		const name = table.name.trim() || table.slug;
		const id = fold(name).replaceAll(' ', '-');
		if (!families.get(id)?.variants.push(table)) families.set(id, { id, name, variants: [table] });
	}
	return [...families.values()];
}
