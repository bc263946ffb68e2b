import type { Card, Database, Payload, Row } from './types.ts';

export function toCards(rows: Row[], columns: string[]): Card[] {
	// Copies of one blank card share its shape, which keeps 30,000 of them small and quick.
	const blank = Object.fromEntries(columns.map((key) => [key, null]));
	return rows.map((row) => {
		const card = { ...blank } as Card;
		for (let place = 0; place < columns.length; place++) card[columns[place]] = row[place] ?? null;
		return card;
	});
}

export function toRow(card: Card, columns: string[]): Row {
	return columns.map((key) => card[key] ?? null);
}

export function toDatabase({ manifest, chunks }: Payload): Database {
	return { manifest, cards: toCards(chunks.flat(), manifest.columns) };
}
