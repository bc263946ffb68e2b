import settingsSchema from './settings.schema.json' with { type: 'json' };
import { fold } from '../cards/fold.ts';
import type { Condition, Field, Format, Rule, Settings } from '../cards/types.ts';
import { findField } from '../cards/values.ts';
import { __ } from '../shared/i18n.ts';
import { foldHeader } from '../intake/vocabulary.ts';
import { fieldProperties } from './field-properties.ts';
import { kindOf } from './rule-kinds.ts';
import { keysFor, ruleSchema } from './schema.ts';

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

function budgetProblem(budget: number | null): string | undefined {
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

/** Of the formats, the leader and the rules. The server would take some: they are left unfinished. */
export function rulesProblems(settings: Settings): SettingsProblem[] {
	const { formats = [], leader = [], rules = [] } = settings;
	return [
		...formats.flatMap((format, place) =>
			found(`formats.${format.key}.`, __('Format %s', place + 1), {
				label: formatLabelProblem(format, formats.slice(0, place)),
				budget: budgetProblem(format.budget),
				draftedFrom: draftProblem(format, formats),
			}),
		),
		...found('', __('Leader'), { leader: conditionsProblem(leader, settings) }),
		...rules.flatMap((rule, place) =>
			found('rules.', __('Rule %s', place + 1), {
				[place]:
					demandProblem(rule, settings) ??
					leaderProblem(rule, settings) ??
					conditionsProblem('where' in rule ? rule.where : [], settings) ??
					scopeProblem(rule, formats),
			}),
		),
	];
}

function formatLabelProblem({ label }: Format, earlier: Format[]): string | undefined {
	if (!label.trim()) return __('Give the format a label.');
	const twin = earlier.find((other) => fold(other.label) === fold(label));
	return twin && __('Another format is called “%s”. Choose something else.', twin.label);
}

export function draftProblem(format: Format, formats: Format[]): string | undefined {
	const sourceOf = ({ draftedFrom }: Format) => formats.find(({ key }) => key === draftedFrom);
	let source = sourceOf(format);
	if (format.draftedFrom && !source) {
		return __('It is drafted from a format that does not exist. Choose another.');
	}
	for (let step = 0; source && step < formats.length; step++, source = sourceOf(source)) {
		if (source === format) return __('A format cannot be drafted from itself or its own drafts.');
	}
}

function demandProblem(rule: Rule, settings: Settings): string | undefined {
	const { parts = [], lacksField } = kindOf(rule)?.form([]) ?? {};
	for (const { name } of parts) {
		const { keyOf, type } = ruleSchema(rule).properties![name];
		const value = Reflect.get(rule, name);
		if (keyOf && !keysFor(keyOf, settings).includes(value)) {
			return lacksField ?? __('There is no field “%s”. Choose another.', value);
		}
		if (type === 'number' && !(value >= 0)) return __('Enter an amount of 0 or more.');
		if (type === 'integer' && !(Number.isSafeInteger(value) && value >= 0)) {
			return __('Enter a whole amount of 0 or more.');
		}
	}
}

export function leaderProblem(rule: Rule, { leader }: Settings): string | undefined {
	if (!ruleSchema(rule).needsLeader || rule.off || leader?.length) return undefined;
	return __('This rule needs a leader. Say which card leads, or switch the rule off.');
}

function conditionsProblem(conditions: Condition[], settings: Settings): string | undefined {
	for (const condition of conditions) {
		const field = findField(settings, condition.field);
		if (!field) return __('There is no field “%s”. Choose another.', condition.field);
		if (!condition.values.length) {
			return __('Choose a value for %s, or remove that condition.', field.label);
		}
	}
}

function scopeProblem({ formats: keys }: Rule, formats: Format[]): string | undefined {
	if (!keys || (keys.length && keys.every((key) => formats.some((one) => one.key === key)))) {
		return undefined;
	}
	return __('Choose at least one format in which this rule applies.');
}
