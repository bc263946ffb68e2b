import { fold } from '../cards/fold.ts';
import type { Condition, Format, Settings } from '../cards/types.ts';
import { ruleField, ruleFields } from '../rules/fields.ts';
import { __ } from '../shared/i18n.ts';
import { Refusal } from '../shared/refusal.ts';
import { hasLeader, pathsNeedingLeader } from './leader.ts';
import { phrasesIn } from './phrases.ts';
import { budgetProblem, type SettingsProblem } from './problems.ts';
import { isDangling, type Place, placesIn } from './schema.ts';

interface Fault {
	path: Place['path'];
	message: string;
}

const found = (path: Fault['path'], checks: Record<string, string | false | undefined>) =>
	Object.entries(checks).flatMap(([part, message]): Fault[] =>
		message ? [{ path: [...path, part], message }] : [],
	);

/** Of all that the Rules tab edits. The server would take some: they are left unfinished. */
export function rulesProblems(settings: Settings): SettingsProblem[] {
	const { formats = [], sections = [], derived = [], rules = [] } = settings;
	const faults = [
		...formats.flatMap((format, place) =>
			found(['formats', place], {
				label: labelProblem(format.label, formats.slice(0, place)),
				budget: budgetProblem(format.budget),
				draftedFrom: draftProblem(format, formats),
			}),
		),
		...derived.flatMap((field, place) => {
			const others = ruleFields(settings).toSpliced(settings.fields.length + place, 1);
			return found(['derived', place], {
				label: others.some(({ key }) => key === field.key)
					? __('A field now has the key “%s”. Remove this one, and add it again.', field.key)
					: labelProblem(field.label, derived.slice(0, place)),
				from: !field.from.length && __('Choose the fields to look in.'),
				words: !field.words.length && __('Enter the words to look for.'),
			});
		}),
		...sections.flatMap((section, place) =>
			found(['sections', place], {
				label: labelProblem(section.label, sections.slice(0, place)),
				most: boundsProblem(section),
			}),
		),
		...meaningFaults(settings),
		...rules.flatMap((rule, place) => {
			if (rule.type !== 'measure') return [];
			const isIdle = !rule.least && !rule.most && !rule.total;
			return found(['rules', place], {
				most: isIdle ? __('Enter a least, a most, or both.') : boundsProblem(rule),
				total:
					!!(rule.total && rule.each) &&
					__('A rule for each card or value has no single total. Empty this box.'),
			});
		}),
		...placesIn(settings).flatMap((place) => {
			const message = place.path[0] !== 'formats' && placeProblem(place, settings);
			return message ? { path: place.path, message } : [];
		}),
	];
	return faults.flatMap(({ path, message }) => {
		const place = locate(path, settings);
		return place ? { ...place, message } : [];
	});
}

/** Phrases that cannot be read, and what speaks of a leader where there is none. */
export function meaningFaults(settings: Settings): Fault[] {
	const mistakes = phrasesIn(settings).flatMap(({ tree, path, value }) => {
		if (!(tree instanceof Refusal)) return [];
		// As the menus write a condition that has no value yet.
		const unfinished = ruleField(settings, /(\w+)"?(?:!?=|:| within )\(\)/.exec(value)?.[1] ?? '');
		return { path, message: unfinished ? noValue(unfinished.label) : tree.message };
	});
	const leaderless = (hasLeader(settings) ? [] : pathsNeedingLeader(settings)).flatMap((path) => {
		if (path[0] !== 'rules') {
			return { path, message: __('This limit needs a leader. Say which card leads.') };
		}
		const message = __('This rule needs a leader. Say which card leads, or switch the rule off.');
		return settings.rules![path[1] as number].off ? [] : { path: path.slice(0, 2), message };
	});
	return [...mistakes, ...leaderless];
}

const noValue = (label: string) => __('Choose a value for %s, or remove that condition.', label);

function placeProblem(place: Place, settings: Settings): string | undefined {
	const { value, schema, path, holder } = place;
	const { type, minimum, maximum, keyOf } = schema;
	if (isDangling(place, settings)) {
		return keyOf === 'format'
			? __('That format no longer exists. Choose another.')
			: __('There is no field “%s”. Choose another.', String(value));
	}
	if (Array.isArray(value) && !value.length) {
		if (schema.items?.keyOf === 'format') return __('Choose at least one format.');
		const field = path.at(-1) === 'values' && ruleField(settings, (holder as Condition).field);
		if (field) return noValue(field.label);
	}
	if (type !== 'integer' || typeof value !== 'number' || typeof minimum !== 'number') return;
	const most = typeof maximum === 'number' ? maximum : Infinity;
	if (Number.isSafeInteger(value) && value >= minimum && value <= most) return;
	return most < Infinity
		? __('Enter a whole number from %1$s to %2$s.', minimum, most)
		: __('Enter a whole number of %s or more.', minimum);
}

/** The control that a place belongs to, if it is on the Rules tab. */
function locate([root, place, part]: Fault['path'], settings: Settings) {
	const number = Number(place) + 1;
	if (root === 'rules') {
		// A released rule is edited in another shape than it is stored in.
		const hasControl = part === 'formats' || (part && settings.rules![+place].type === 'measure');
		return { at: `rules.${place}${hasControl ? `.${part}` : ''}`, where: __('Rule %s', number) };
	}
	const where = {
		formats: __('Format %s', number),
		sections: __('Section %s', number),
		derived: __('Derived field %s', number),
		leader: __('Leader'),
		startFormat: __('Starting format'),
		sameCard: __('The same card'),
		otherNamesField: __('Field of other names'),
		unlisted: __('Cards that are never listed'),
	}[root];
	const isKeyed = root === 'formats' || root === 'sections' || root === 'derived';
	return (
		where && { at: isKeyed ? `${root}.${settings[root]![+place].key}.${part}` : `${root}`, where }
	);
}

function labelProblem(label: string, others: { label: string }[]): string | undefined {
	if (!label.trim()) return __('Enter a label.');
	const twin = others.find((other) => fold(other.label) === fold(label));
	return twin && __('Another is called “%s”. Choose something else.', twin.label);
}

function boundsProblem({ least, most }: { least?: string; most?: string }): string | undefined {
	if (!least || !most || !(Number(least) > Number(most))) return undefined;
	return __('No number is at least %1$s and at most %2$s. Swap them.', least, most);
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
