import { __ } from '../../shared/i18n.ts';
import type { Limits } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import { excerpt, Problems } from '../problems.ts';
import { isLargerThan, mostRows } from '../rows.ts';
import { cellTooBig, tooManyCards, tooManyColumns, tooManySheets } from '../too-big.ts';
import type { Grid, SheetRow, Tab } from '../types.ts';
import { findCollections, isObject } from './collections.ts';
import { type Json, type JsonObject, parseJson } from './parse.ts';

/** Each collection in a JSON file, as if it were a workbook's sheet. */
export function jsonTabs(text: string, limits: Limits): Tab[] {
	const problems = new Problems(limits.problemsOfAKind);
	const values = parseJson(text, limits, problems);
	const collections = findCollections(values.length > 1 ? values : values[0]);
	if (!collections.length) {
		throw new Refusal(
			'no-cards',
			__(
				'This JSON file holds no cards. Give each card an object of its own, as in %s.',
				'[{"name": "Scout", "cost": 2}]',
			),
		);
	}
	if (collections.length > limits.sheets) throw tooManySheets(limits);
	// Keys that lead to every collection tell none apart.
	const paths = collections.map(({ path }) => path);
	const isShared = paths[0].map((key, depth) => paths.every((path) => path[depth] === key));
	return collections.map(({ path, items, isAside }, place) => ({
		isHidden: isAside,
		name: path.filter((_, depth) => !isShared[depth]).join(' / ') || (path.at(-1) ?? 'cards'),
		read() {
			const grid = toGrid(items, limits);
			return place ? grid : { ...grid, problems: [...problems.list(), ...grid.problems] };
		},
	}));
}

/** A key at some depth of the cards. It has a column once it has held anything but an object. */
interface Branch {
	header: string;
	index?: number;
	hasValue?: boolean;
	children: Map<string, Branch>;
}

type Plain = string | number | boolean;

function toGrid(items: Json[], limits: Limits): Grid {
	if (items.length > mostRows(limits)) throw tooManyCards(limits);
	const problems = new Problems(limits.problemsOfAKind);
	const branches: Branch[] = [];
	const root: Branch = { header: '', children: new Map() };
	const hasKeys = items.some(isObject);

	function gather(value: Json, branch: Branch, found: (Plain | Plain[])[], inList: boolean): void {
		if (isSetOfIds(value)) value = Object.values(value);
		if (isObject(value)) {
			for (const key in value) gather(value[key], childOf(branch, key), found, inList);
			return;
		}
		const index = (branch.index ??= branches.push(branch) - 1);
		if (index >= limits.columns) throw tooManyColumns(limits);
		if (value === null) return;
		if (Array.isArray(value)) return value.forEach((item) => gather(item, branch, found, true));
		branch.hasValue = true;
		if (!inList) found[index] = value;
		else if (Array.isArray(found[index])) found[index].push(value);
		else found[index] = [value];
	}

	const rows = items.flatMap((item, place) => {
		const found: (Plain | Plain[])[] = [];
		if (isObject(item)) gather(item, root, found, false);
		else if (Array.isArray(item) && !hasKeys) {
			if (item.length > limits.columns) throw tooManyColumns(limits);
			item.forEach((cell, at) => (found[at] = Array.isArray(cell) ? cell.map(plain) : plain(cell)));
		} else if (item !== null) {
			const message = __('“%s” is not a card, so it was skipped.', excerpt(JSON.stringify(item)));
			problems.add('item', place + 1, null, message);
		}
		const row = toRow(found, place + 1, limits);
		found.forEach((value, index) => {
			if (!isRounded(value)) return;
			const message = __(
				'This number has too many digits to keep, and was rounded to %s. Put it in quotes to keep it as typed.',
				String(value),
			);
			problems.add('inexact', row.number, branches[index]?.header ?? null, message);
		});
		return row.cells.length ? row : [];
	});
	// A null or an array in the place of objects is no column of its own.
	const header = branches.map((one) => (one.hasValue || !one.children.size ? one.header : ''));
	return { rows, problems: problems.list(), ...(hasKeys && { header }) };
}

/** `{ "01001": "01001" }` is a list. As columns, it would need one for each card that is referred to. */
const isSetOfIds = (value: Json): value is JsonObject =>
	isObject(value) &&
	Object.keys(value).length > 0 &&
	Object.entries(value).every(
		([key, each]) =>
			/^\d/.test(key) && (each === key || (isSetOfIds(each) && Object.hasOwn(each, key))),
	);

/** In a row of cells there is no key to make a column of. */
const plain = (value: Json): Plain =>
	value === null ? '' : typeof value === 'object' ? JSON.stringify(value) : value;

const isRounded = (value: Plain | Plain[]) =>
	typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;

/** `stats.hitPoints` gets the header `stats_hit_points`, which makes a label that players can read. */
function childOf({ header, children }: Branch, key: string): Branch {
	let child = children.get(key);
	if (!child) {
		const words = /^[a-z][a-zA-Z\d]*$/.test(key)
			? key.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase()
			: key.slice(0, 200).trim().replace(/\s+/g, ' ');
		child = { header: header ? `${header}_${words}` : words, children: new Map() };
		children.set(key, child);
	}
	return child;
}

function toRow(values: (Plain | Plain[])[], number: number, limits: Limits): SheetRow {
	const typed: SheetRow['typed'] = [];
	const cells = Array.from(values, (value = '', index) => {
		const items = [value].flat().map(asText).filter(Boolean);
		const cell = items.join(items.some((item) => /[,.]/.test(item)) ? '\n' : ', ');
		if (isLargerThan(cell, limits.cellBytes)) throw cellTooBig(limits, number, index);
		if (Array.isArray(value) && cell) typed[index] = items;
		else if (typeof value === 'number' && !isRounded(value)) typed[index] = value + 0;
		return cell;
	});
	cells.length = cells.findLastIndex(Boolean) + 1;
	return { number, cells, typed };
}

/** Like any cell. Half of a character, which an escape can spell, could not be stored. */
const asText = (value: Plain) =>
	String(value)
		.replace(/\r\r?\n|\r/g, '\n')
		.replaceAll('\0', '')
		.replace(/\p{Surrogate}/gu, '\ufffd')
		.trim();
