import type { Field, Settings } from '../cards/types.ts';
import { withCommunityOf } from './features.ts';
import { sameHeader } from './fields.ts';
import { carryPhrases } from './phrases.ts';
import { withinPinLimit } from './pin-limit.ts';
import { startersWithin } from './references.ts';
import { fieldReferences } from './schema.ts';

/** The ways in which a preset's field can be one of the database's, best first. */
const MATCHES: ((theirs: Field, own: Field) => boolean)[] = [
	// Such a key tells only where a column once stood.
	(theirs, own) => theirs.key === own.key && !/^column_\d+$/.test(own.key),
	(theirs, own) => sameHeader(theirs.label, own.label),
	(theirs, own) => headersOf(theirs).some((a) => headersOf(own).some((b) => sameHeader(a, b))),
];

const headersOf = ({ label, aliases = [] }: Field) => [label, ...aliases];

/**
 * A database's settings under a preset. It keeps its title, its starters, its fields' keys, the
 * fields that the preset lacks, and the field that its cards' ids come from.
 */
export function applyPreset(live: Settings, preset: Settings): Settings {
	const matches = matchFields(preset.fields, live.fields);
	const keys = assignKeys([...preset.fields, ...(preset.derived ?? [])], matches, live.fields);
	const keyOf = (key: string) => keys.get(key) ?? key;
	const rekeyed = structuredClone(preset);
	for (const { holder, path, value } of fieldReferences(rekeyed)) {
		Reflect.set(holder!, path.at(-1)!, keyOf(value));
	}
	for (const field of rekeyed.derived ?? []) field.key = keyOf(field.key);
	const rekey = (pattern: string) =>
		pattern.replace(/\{(\w+)\}/g, (place, key: string) =>
			keys.has(key.toLowerCase()) ? `{${keyOf(key.toLowerCase())}}` : place,
		);
	const matched = new Set(matches.values());
	const applied = {
		...rekeyed,
		title: live.title,
		demo: live.demo,
		purpose: preset.purpose ?? live.purpose,
		credit: live.credit ?? preset.credit,
		withdrawn: live.withdrawn,
		rowOrder: live.rowOrder,
		starters: startersWithin(live, preset.formats),
		features: preset.features ? withCommunityOf(live, preset).features : live.features,
		cardBack: preset.cardBack ?? live.cardBack,
		symbols: preset.symbols ?? live.symbols,
		cardSize: preset.cardSize ?? live.cardSize,
		fields: withinPinLimit([
			...preset.fields.map((field) => inherit(field, keyOf(field.key), matches.get(field))),
			...live.fields.filter((field) => !matched.has(field)),
		]),
		idField: live.idField ?? rekeyed.idField ?? live.idField,
		imagePattern: rekey(preset.imagePattern),
		backPattern: preset.backPattern ? rekey(preset.backPattern) : live.backPattern,
		backField: rekeyed.backField ?? live.backField,
		// The file names in the backs' column are nothing without it.
		imageFolder: preset.imageFolder ?? (live.backField ? live.imageFolder : undefined),
		typeField: rekeyed.typeField ?? live.typeField,
		...(live.demo && imagesOf(live)),
	};
	return carryPhrases(applied, preset, (node) =>
		'field' in node && node.field ? { ...node, field: keyOf(node.field) } : node,
	).settings;
}

/** The settings that say where the images are. */
export function imagesOf(settings: Settings) {
	const { imagePattern, imageField, imageFolder, backPattern, backField } = settings;
	return { imagePattern, imageField, imageFolder, backPattern, backField };
}

function matchFields(presetFields: Field[], ownFields: Field[]): Map<Field, Field> {
	const matches = new Map<Field, Field>();
	let free = ownFields;
	for (const isMatch of MATCHES) {
		for (const field of presetFields) {
			const own = !matches.has(field) && free.find((other) => isMatch(field, other));
			if (!own) continue;
			matches.set(field, own);
			free = free.filter((other) => other !== own);
		}
	}
	return matches;
}

/** For each key of the preset, that field's key in the database. */
function assignKeys(
	presetFields: { key: string }[],
	matches: ReadonlyMap<object, Field>,
	ownFields: Field[],
) {
	const taken = new Set(ownFields.map(({ key }) => key));
	const unused = (wanted: string) => {
		let key = wanted;
		for (let copy = 2; taken.has(key); copy++) key = `${wanted}_${copy}`;
		taken.add(key);
		return key;
	};
	return new Map(
		presetFields.map((field) => [field.key, matches.get(field)?.key ?? unused(field.key)]),
	);
}

/** The headers that the database's uploads have used go on meaning the field, and its looks stay. */
function inherit(field: Field, key: string, own?: Field): Field {
	const aliases = [...(field.aliases ?? [])];
	for (const header of own ? headersOf(own) : []) {
		if (![field.label, ...aliases].some((known) => sameHeader(known, header))) aliases.push(header);
	}
	const looks = field.looks ?? (field.type === 'text' ? undefined : own?.looks);
	return { ...field, key, looks, aliases: aliases.length ? aliases : field.aliases };
}
