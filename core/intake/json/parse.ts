import { __ } from '../../shared/i18n.ts';
import type { Limits } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import { excerpt, type Problems } from '../problems.ts';
import { mostRows } from '../rows.ts';
import { jsonTooDeep, jsonTooFull, tooManyCards } from '../too-big.ts';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/** Loose enough to know JSON that was typed wrongly, which would otherwise pass for CSV. */
const OPENING =
	/^(?:\[\s*)*\{\s*(?:["'“][^"'”\n]*["'”]|\w+)\s*:|^(?:\[\s*)+"[^"\n]*"\s*[,\]]|^[[{]\s*(?:\n|[\]}]\s*$)/;

export function isJson(text: string): boolean {
	const start = text.slice(0, 4096).replace(/^(?:\s|\/\/.*|\/\*[^]*?\*\/)+/, '');
	return OPENING.test(start);
}

/** The file's values: one, or one for each line of JSON Lines. Throws a `Refusal`. */
export function parseJson(text: string, limits: Limits, problems: Problems): Json[] {
	const ends = measure(text, limits, problems);
	if (text.slice(ends.at(-1)).trim()) ends.push(text.length);
	return ends.map((end, place) => {
		const start = ends[place - 1] ?? 0;
		try {
			return JSON.parse(text.slice(start, end)) as Json;
		} catch (error) {
			throw broken(text, start, end, (error as Error).message);
		}
	});
}

/**
 * Where each outermost value ends. `JSON.parse` has no limits, and drops a repeated key in
 * silence, so both are seen to before it runs.
 */
function measure(text: string, limits: Limits, problems: Problems): number[] {
	const ends: number[] = [];
	/** The keys of each object or array that is open. */
	const open: (Set<string> | undefined)[] = [];
	let valuesLeft = limits.jsonValues;
	let line = 1;
	let from = 0;
	let to = 0;
	for (let place = 0; place < text.length; place++) {
		const sign = text[place];
		if (sign === '"') {
			from = ++place;
			while (place < text.length && text[place] !== '"') place += text[place] === '\\' ? 2 : 1;
			to = place;
		} else if (sign === '\n') line++;
		else if (sign === ',') valuesLeft--;
		else if (sign === '{' || sign === '[') {
			valuesLeft--;
			if (open.push(undefined) > limits.jsonDepth) throw jsonTooDeep(limits, line);
		} else if (sign === '}' || sign === ']') {
			// With one too many, the rest is broken, and the parser will say so.
			if (!open.length) break;
			open.pop();
			if (!open.length && ends.push(place + 1) > mostRows(limits)) throw tooManyCards(limits);
		} else if (sign === ':' && open.length) {
			const keys = (open[open.length - 1] ??= new Set());
			const key = text.slice(from, to);
			if (keys.has(key)) problems.add('key', null, null, repeatedKey(key, line));
			if (keys.add(key).size > mostRows(limits)) throw tooManyCards(limits);
		}
		if (valuesLeft < 0) throw jsonTooFull(limits);
	}
	return ends;
}

const repeatedKey = (key: string, line: number) =>
	__(
		'Line %1$s repeats the key “%2$s”, so what came under it earlier was left out. Give each its own key.',
		line,
		excerpt(key),
	);

function broken(text: string, start: number, end: number, detail: string): Refusal {
	const lineAt = (place: number) => text.slice(0, place).split('\n').length;
	const source = text.slice(start, end);
	const position = positionIn(source, detail);
	const first = start + (position ?? source.search(/\S/));
	const isExact = position !== undefined || !source.trim().includes('\n');
	const reason = detail.replace(/(?: in JSON)? at (?:position|line) \d.*/, '').replace(/\s+/g, ' ');
	const fault = isExact
		? __('The JSON is broken in line %1$s (%2$s).', lineAt(first), reason)
		: __('The JSON is broken (%s).', reason);
	const remedy = __(
		'Look for a comment, or a missing or extra comma, quote or bracket. If the file was cut off, download it again.',
	);
	return new Refusal('json', `${fault} ${remedy}`);
}

/** Only V8 says where: by a number, or by quoting ten letters on each side. */
function positionIn(source: string, detail: string): number | undefined {
	const [, position, context] = /at position (\d+)|, \.{3}"([^]+)"\.* is not/.exec(detail) ?? [];
	if (position) return Number(position);
	return context ? source.indexOf(context) + 10 : undefined;
}
