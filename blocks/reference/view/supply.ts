import type { KbReference } from '../../../web-components/reference/reference.ts';
import { type CardHost, supplyCards } from '../../shared/view/supply.ts';

/**
 * The markup holds one child for the entries and one for each table, each laid out like a builder's.
 * All are loaded whole at once, so that nothing is missed offline.
 */
export async function supplySheet(sheet: KbReference): Promise<void> {
	const entries = sheet.querySelector<CardHost>('[data-source="entries"]');
	const tables = [...sheet.querySelectorAll<CardHost>('[data-source="table"]')];
	const hosts = entries ? [entries, ...tables] : tables;

	let isAsking = true;

	function pass(): void {
		sheet.site = entries?.site;
		sheet.database = entries?.database;
		// A roll on part of a table would not be fair.
		sheet.tables = tables.flatMap(({ database }) =>
			database && database.cards.length >= database.manifest.count ? database : [],
		);
		// On a network that stalls, the site may never say that the tables in the markup are current.
		sheet.tablesPending = isAsking && sheet.tables.length < tables.length;
		sheet.trouble = hosts.find(({ trouble }) => trouble)?.trouble;
	}

	for (const host of hosts) watch(host, pass);
	pass();
	if (entries) void supplyCards(entries);
	await Promise.all(tables.map((table) => supplyCards(table)));
	isAsking = false;
	pass();
}

function watch(host: CardHost, onChange: () => void): void {
	for (const property of ['site', 'database', 'trouble']) {
		let value: unknown;
		Object.defineProperty(host, property, {
			get: () => value,
			set(next: unknown) {
				if (next === value) return;
				value = next;
				onChange();
			},
		});
	}
}
