import type { Card, Field, Settings, Value } from './types.ts';

/** A value as players read it. */
export function showValue(value: Value | undefined, nullLabel: string): string {
	if (value === null || value === undefined) return nullLabel;
	return Array.isArray(value) ? value.join(', ') : String(value);
}

export function findField(settings: Settings, key: string | null | undefined): Field | undefined {
	return settings.fields.find((field) => field.key === key);
}

/** Null and words cost nothing. With no cost field every card costs one. */
export function costOf(card: Card, settings: Settings): number {
	if (!settings.costField) return 1;
	const cost = card[settings.costField];
	return typeof cost === 'number' ? cost : 0;
}

/** Drops binary noise, so that costs of 0.1 and 0.2 meet a budget of 0.3. */
export function roundTotal(total: number): number {
	return Math.round(total * 1e6) / 1e6;
}

export const copiesIn = (lines: readonly { quantity: number }[]): number =>
	lines.reduce((sum, { quantity }) => sum + quantity, 0);

export const totalCost = (lines: { card: Card; quantity: number }[], settings: Settings): number =>
	roundTotal(lines.reduce((sum, { card, quantity }) => sum + quantity * costOf(card, settings), 0));
