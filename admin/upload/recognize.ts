import { fold } from '../../core/cards/fold.ts';
import type { Settings } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { readCards, readSheet } from '../../core/intake/index.ts';
import { share } from '../../core/intake/tally.ts';
import type { CardFile, Reading, Sheet, SheetOptions } from '../../core/intake/types.ts';
import { isHeaderFor } from '../../core/intake/vocabulary.ts';
import { loneTerm } from '../../core/reference/dice/formula.ts';
import { diceOf } from '../../core/reference/roll-tables/columns.ts';
import { readTable } from '../../core/reference/roll-tables/table.ts';
import { sameHeader } from '../../core/settings/fields.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { findSpellFields, levelOn, readSpell } from '../../core/spellbook/spells.ts';
import { PRESETS } from '../../presets/index.ts';
import { ROLL_TABLE } from '../../presets/reference/index.ts';
import { RULE_SETS } from '../../presets/spellbook/index.ts';

/** Where a new database's fields come from. No preset's name starts with a colon. */
export const [INFERRED, FILE, SPELLS, TABLE] = [':infer', ':file', ':spells', ':table'];

export interface Preset {
	choice: string;
	/** Absent when the fields are inferred, and until a preset file is chosen. */
	settings?: Settings;
}

export const presetFor = (choice: string): Preset => ({
	choice,
	settings: choice === TABLE ? ROLL_TABLE : PRESETS[choice],
});

/** Rows enough to tell what a sheet holds. */
const SAMPLE = 200;

/** What a sheet plainly is. In doubt its fields are inferred, which suits any sheet. */
export function recognize(sheet: Sheet): Preset {
	const step = Math.ceil(sheet.rows.length / SAMPLE);
	const sample = { ...sheet, rows: sheet.rows.filter((_, place) => place % step === 0) };
	const passes = (test: (reading: Reading) => boolean, settings?: Settings) => {
		try {
			return test(readCards(sample, { settings }));
		} catch (error) {
			// The review says what is wrong when it reads the whole sheet.
			if (error instanceof Refusal) return false;
			throw error;
		}
	};
	const game = Object.entries(PRESETS).find(([, preset]) =>
		passes((reading) => fits(reading, preset), preset),
	);
	if (game) return presetFor(game[0]);
	if (passes(isSpellList)) return presetFor(SPELLS);
	return presetFor(passes(isRollTable, ROLL_TABLE) ? TABLE : INFERRED);
}

/** Reads files of no known kind. A roll table may have no header, so a doubtful one is tried as that. */
export async function readUnknown(files: CardFile[], options: SheetOptions): Promise<Sheet> {
	const sheet = await readSheet(files, options);
	if (sheet.headerRow && !sheet.doubts.some(({ what }) => what === 'headerRow')) return sheet;
	const table = await readSheet(files, { ...options, settings: ROLL_TABLE });
	return recognize(table).choice === TABLE ? table : sheet;
}

/** Many games have a Type, a Cost and a Power, so a few headers count only with the preset's own values. */
function fits({ columns, cards }: Reading, preset: Settings): boolean {
	const matched = preset.fields.filter((field) => columns.some(({ key }) => key === field.key));
	const values = matched.flatMap(({ key, options }) => {
		const own = new Set(options?.map(fold));
		const cells = own.size ? cards.flatMap((card) => card[key] ?? []) : [];
		return cells.map((cell) => own.has(fold(String(cell))));
	});
	// Without its leaders, no list of the game could be legal.
	if (preset.leader?.some(({ field }) => !matched.some(({ key }) => key === field))) return false;
	const part = matched.length / preset.fields.length;
	if (!values.length) return part >= 0.75;
	const isExcerpt =
		matched.some(({ key }) => key === preset.costField) &&
		columns.every(({ key, header }) => sameHeader(header, findField(preset, key)?.label ?? ''));
	return share(values, Boolean) > 0.5 && (part >= 0.5 || isExcerpt);
}

const OF_SPELLS = /^(school|casting_time|components|duration|saving_throw|ritual|concentration)$/;

const CASTERS = RULE_SETS.flatMap(({ classes }) =>
	classes.flatMap(({ casting }) => casting?.lists ?? []),
);

/** Card games have levels and classes too, but a cost beside them, or nothing that only spells have. */
function isSpellList({ settings: { fields, costField }, cards }: Reading): boolean {
	const signs = fields.filter(({ key }) => OF_SPELLS.test(key)).length;
	const found = findSpellFields(fields, cards);
	if (!found) return signs >= 3 && fields.some(({ key }) => key === 'level');
	const ofCasters = share(cards, (card) => {
		const spell = readSpell(card, found);
		return !!spell && levelOn(spell, CASTERS) !== undefined;
	});
	return costField ? signs >= 3 : signs >= 1 || ofCasters >= 0.9;
}

/** A unit has a Range too, and an item a Weight; but ranges on a die do not repeat. */
function isRollTable({ settings, cards, columns }: Reading): boolean {
	const { rangeField, weightField, rows, misfits, dice } = readTable('', settings, cards);
	const headerOf = (wanted: string) => columns.find(({ key }) => key === wanted)?.header ?? '';
	if (!rangeField) {
		const isOfThings =
			isHeaderFor('name', headerOf('name')) || isHeaderFor('title', headerOf('name'));
		return Boolean(weightField) && !isOfThings && columns.every(({ known }) => known);
	}
	const isHeadedSo = diceOf(rangeField) || /\b(roll|dic?e)\b/i.test(headerOf(rangeField.key));
	const highs = new Set(rows.map(({ high }) => high));
	const following = rows.filter(({ low }) => highs.has(low - 1));
	if (rows.length < 2 || highs.size < rows.length * 0.9 || misfits.length > rows.length)
		return false;
	return (
		Boolean(isHeadedSo) ||
		(Boolean(loneTerm(dice)?.byDigit) && rows.length >= 6) ||
		(following.length >= rows.length / 2 && rows.some(({ low, high }) => low < high))
	);
}
