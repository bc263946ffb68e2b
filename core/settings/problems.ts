import settingsSchema from './settings.schema.json' with { type: 'json' };
import type { Field, Settings } from '../cards/types.ts';
import { findField } from '../cards/values.ts';
import { __ } from '../shared/i18n.ts';
import { foldHeader } from '../intake/vocabulary.ts';
import { fieldProperties } from './field-properties.ts';

/** Something that the owner must correct before saving. */
export interface SettingsProblem {
	/** The control that it belongs to: `title`, `fields.KEY.label`, `rules.0`. */
	at: string;
	/** That place in words. */
	where: string;
	message: string;
}

function found(prefix: string, where: string, checks: Record<string, string | false | undefined>) {
	return Object.entries(checks).flatMap(([part, message]): SettingsProblem[] =>
		message ? [{ at: prefix + part, where, message }] : [],
	);
}

export function generalProblems({
	title,
	budget,
	cardBack,
	cardSize,
}: Settings): SettingsProblem[] {
	return [
		...found('', __('Title'), { title: !title.trim() && __('Give the database a title.') }),
		...found('', __('Default budget'), { budget: budgetProblem(budget) }),
		...found('', __('Card back'), { cardBack: cardBackProblem(cardBack) }),
		...found('', __('Card width'), { cardWidth: sideProblem(cardSize?.[0]) }),
		...found('', __('Card height'), { cardHeight: sideProblem(cardSize?.[1]) }),
	];
}

function cardBackProblem(address = ''): string | undefined {
	const { maxLength, pattern } = settingsSchema.$defs.WebAddress;
	if (address.length > maxLength) return __('Use an address of at most %s characters.', maxLength);
	if (new RegExp(pattern).test(address)) return undefined;
	return __('The card back is not a web address. Start it with https://, http:// or /.');
}

function sideProblem(length?: number): string | undefined {
	const { minimum, maximum } = settingsSchema.properties.cardSize.items;
	if (length === undefined || (length >= minimum && length <= maximum)) return undefined;
	return __('Enter a length from %1$s to %2$s millimetres.', minimum, maximum);
}

export function budgetProblem(budget: number | null): string | undefined {
	if (budget === null || budget >= 0) return undefined;
	return __('Enter a budget of 0 or more, or leave it empty for no limit.');
}

/** Clashes that `live` already has are let be: a sheet may have two columns with one header. */
export function fieldsProblems(settings: Settings, live: Settings): SettingsProblem[] {
	const ofFields = settings.fields.flatMap((field) => {
		const earlier = findField(live, field.key);
		if (earlier === field) return [];
		const others = settings.fields.filter((other) => other !== field);
		const newAliases = field.aliases?.filter((alias) => !earlier?.aliases?.includes(alias)) ?? [];
		const ofProperties = fieldProperties().map(([name, { problem }]) => [
			name,
			field[name] !== undefined && problem?.(field[name]),
		]);
		return found(`fields.${field.key}.`, earlier?.label ?? field.label, {
			label: field.label !== earlier?.label && labelProblem(field.label, others),
			...Object.fromEntries(ofProperties),
			aliases: newAliases
				.filter((alias) => alias !== earlier?.label)
				.map((alias) => headerProblem(alias, others))
				.find(Boolean),
		});
	});
	const nullLabel =
		settings.nullLabel !== live.nullLabel &&
		!settings.nullLabel.trim() &&
		__('Enter something that players can pick in a filter, such as “–”.');
	return [...ofFields, ...found('', __('Shown for an empty value'), { nullLabel })];
}

function labelProblem(label: string, others: Field[]): string | undefined {
	return label.trim() ? headerProblem(label, others) : __('Give the field a label.');
}

/** Were two fields to answer to one header, an upload could fill the wrong one. */
function headerProblem(header: string, others: Field[]): string | undefined {
	const wanted = foldHeader(header);
	const isIt = (other: string) => foldHeader(other) === wanted;
	const twin = others.find(({ label }) => isIt(label));
	if (twin) return __('Another field is called “%s”. Choose something else.', twin.label);
	const owner = others.find(({ aliases }) => aliases?.some(isIt));
	return (
		owner &&
		__(
			'A column headed “%1$s” already fills the field %2$s. Remove it from that field’s other headers, or choose something else.',
			header.trim(),
			owner.label,
		)
	);
}
