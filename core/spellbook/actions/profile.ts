import { __, _n } from '../../shared/i18n.ts';
import { type ClassLevel, hold, type CharacterProfile, type PowerSource } from '../character.ts';
import { whyTooMuchMetamagic } from '../metamagic.ts';
import { MOST_SCORE } from '../read-character.ts';
import { castingOf, HIGHEST_CLASS_LEVEL, type RuleSet } from '../rule-set.ts';
import type { Spell } from '../spells.ts';
import { present, refuse, refuseIf, usableName, type ActionRun } from './action-run.ts';

const isWithin = (value: number, most: number): boolean =>
	Number.isInteger(value) && value >= 1 && value <= most;

/** How many schools the class must give up for its specialty. */
export function schoolsToGiveUp(rules: RuleSet, { key, specialty }: ClassLevel): number {
	const specialist = castingOf(rules, key)?.specialist;
	return specialist && specialty ? (specialist.givesUpFor[specialty] ?? specialist.givesUp) : 0;
}

function checkClass(rules: RuleSet, taken: ClassLevel): void {
	refuseIf(
		!isWithin(taken.level, HIGHEST_CLASS_LEVEL) &&
			__('Give each class a level from 1 to %s.', HIGHEST_CLASS_LEVEL),
	);
	const least = schoolsToGiveUp(rules, taken);
	refuseIf(
		taken.prohibited.includes(taken.specialty) &&
			__('The specialty cannot be a prohibited school.'),
	);
	refuseIf(
		taken.prohibited.length < least &&
			_n(
				'A specialist in %2$s gives up %1$s school. Choose it.',
				'A specialist in %2$s gives up %1$s schools. Choose them.',
				least,
				taken.specialty,
			),
	);
}

export function setProfile(work: ActionRun, { profile }: { profile: CharacterProfile }): string {
	const { character, rules } = work;
	const { abilities, classes, metamagic } = structuredClone(profile);
	const name = usableName(profile.name);
	refuseIf(
		!Object.values(abilities).every((score) => isWithin(score, MOST_SCORE)) &&
			__('Give each ability score as a whole number from 1 to %s.', MOST_SCORE),
	);
	refuseIf(
		new Set(classes.map(({ key }) => key)).size < classes.length &&
			__('A class is listed twice. Add its levels together.'),
	);
	for (const taken of classes) checkClass(rules, taken);
	// A lost level takes nothing away, so only a new option is refused.
	const tooMuch = whyTooMuchMetamagic(profile, rules);
	if (tooMuch && metamagic.some((key) => !character.metamagic.includes(key)))
		refuse(`${tooMuch} ${__('Untick the others.')}`);
	const usesBooks = (list: ClassLevel[]): boolean =>
		list.some(({ key }) => castingOf(rules, key)?.learns === 'books');
	if (
		usesBooks(classes) &&
		!usesBooks(character.classes) &&
		!character.books.some(({ own }) => own)
	) {
		const [{ key: kind, pages }] = rules.books.kinds;
		character.books.push({
			id: work.newId(),
			name: __('First spellbook'),
			kind,
			pages,
			own: true,
			mastered: false,
			entries: [],
		});
	}
	Object.assign(character, { name, abilities, classes, metamagic });
	return __('Saved %s.', name);
}

/** Adds a source, or changes the one with its id. `spells` are those that its effects name. */
export function saveSource(
	{ character }: ActionRun,
	{ source, spells }: { source: PowerSource; spells: Spell[] },
): string {
	const name = usableName(source.name);
	for (const spell of spells) hold(character, spell);
	for (const effect of source.effects) {
		const isUnknown = 'spell' in effect && !character.spells.some(({ id }) => id === effect.spell);
		refuseIf(isUnknown && __('Choose each spell from the list that appears as you type.'));
		refuseIf(
			effect.type === 'recall' &&
				effect.lowest > effect.highest &&
				__('The lowest level cannot be above the highest.'),
		);
	}
	const place = character.sources.findIndex(({ id }) => id === source.id);
	character.sources[place < 0 ? character.sources.length : place] = {
		...structuredClone(source),
		name,
	};
	return __('Saved %s.', name);
}

export function switchSource(
	{ character }: ActionRun,
	{ source: id, on }: { source: string; on: boolean },
): string {
	const source = present(character.sources.find((each) => each.id === id));
	source.active = on;
	return on
		? __('The character has %s again.', source.name)
		: __('The character no longer has %s.', source.name);
}

export function removeSource({ character }: ActionRun, action: { source: string }): string {
	const source = present(character.sources.find(({ id }) => id === action.source));
	character.sources = character.sources.filter((each) => each !== source);
	return __('Removed %s.', source.name);
}
