import { html, nothing, type TemplateResult } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import type { Effect } from '../../../core/spellbook/character.ts';
import { MOST_SCORE, MOST_USES } from '../../../core/spellbook/read-character.ts';
import { className, HIGHEST_SPELL_LEVEL } from '../../../core/spellbook/rule-set.ts';
import { randomId } from '../../shared/storage/local.ts';
import { fieldsFor } from '../controls.ts';
import type { SpellbookSession } from '../session.ts';

const LEVELS = [0, HIGHEST_SPELL_LEVEL];

export const effectNames = (): Record<Effect['type'], string> => ({
	grant: __('A granted spell'),
	extend: __('A spell on a class’s list'),
	list: __('A whole list or domain'),
	slots: __('Extra slots'),
	double: __('Doubled slots'),
	recall: __('Recalling cast spells'),
});

/** The lists that are no class's, such as domains, come first. */
function listChoices({ list, rules }: SpellbookSession): string[] {
	const isClass = (name: string): boolean =>
		rules.classes.some(({ casting }) => casting?.lists.includes(name));
	return list.listNames.sort((a, b) => +isClass(a) - +isClass(b));
}

export function newEffect(
	session: SpellbookSession,
	type: Effect['type'],
	caster = session.caster ?? session.casters.at(0),
): Effect {
	const id = randomId();
	const classKey = caster?.key ?? session.rules.classes[0].key;
	const effects: Record<Effect['type'], Effect> = {
		grant: { id, type: 'grant', spell: '', casterLevel: 'character', uses: 1 },
		extend: { id, type: 'extend', classKey, spell: '', level: 1 },
		list: { id, type: 'list', classKey, list: listChoices(session)[0] ?? '' },
		slots: { id, type: 'slots', classKey, level: 1, count: 1 },
		double: { id, type: 'double', tradition: caster?.casting.tradition ?? 'arcane', level: 1 },
		recall: { id, type: 'recall', lowest: 1, highest: 1, uses: 1 },
	};
	return effects[type];
}

function grantFields(
	session: SpellbookSession,
	effect: Effect & { type: 'grant' },
): TemplateResult {
	const field = fieldsFor(session);
	const { casterLevel, uses } = effect;
	const tied = typeof casterLevel === 'string' ? casterLevel : '';
	const classes = new Set([
		...session.character!.classes.map(({ key }) => key),
		...(tied && tied !== 'character' ? [tied] : []),
	]);
	const ties: [string, string][] = [
		['character', __('Character level')],
		...[...classes].map((key): [string, string] => [
			key,
			__('%s level', className(session.rules, key)),
		]),
		['', __('A fixed number')],
	];
	return html`<div class="line">
			${field.select(__('Caster level'), tied, ties, (tie) => (effect.casterLevel = tie || 1))}
			${typeof casterLevel === 'number' ? field.number(__('Number'), casterLevel, [1, MOST_SCORE], (level) => (effect.casterLevel = level)) : nothing}
		</div>
		<div class="line">
			${uses === null ? nothing : field.number(__('Uses a day'), uses, [1, MOST_USES], (count) => (effect.uses = count))}
			${field.check(__('At will'), uses === null, (on) => (effect.uses = on ? null : 1))}
		</div>`;
}

/** The fields of one effect, but for its spell. They write to the effect. */
export function effectFields(session: SpellbookSession, effect: Effect): TemplateResult {
	if (effect.type === 'grant') return grantFields(session, effect);
	const field = fieldsFor(session);
	const fields: unknown[] = [];
	if ('classKey' in effect) {
		const keys = new Set([...session.casters.map(({ key }) => key), effect.classKey]);
		fields.push(
			field.select(
				__('Class'),
				effect.classKey,
				[...keys].map((key) => [key, className(session.rules, key)]),
				(key) => (effect.classKey = key),
			),
		);
	}
	if (effect.type === 'list') {
		const names = new Set([...listChoices(session), effect.list]);
		fields.push(
			field.select(
				__('List'),
				effect.list,
				[...names].map((name) => [name, name]),
				(name) => (effect.list = name),
			),
		);
	} else if (effect.type === 'double') {
		const traditions: [string, string][] = [
			['arcane', __('Arcane')],
			['divine', __('Divine')],
		];
		fields.push(
			field.select(
				__('Spells'),
				effect.tradition,
				traditions,
				(tradition) => (effect.tradition = tradition),
			),
		);
	} else if (effect.type === 'recall') {
		fields.push(
			field.number(__('Lowest level'), effect.lowest, LEVELS, (level) => (effect.lowest = level)),
			field.number(
				__('Highest level'),
				effect.highest,
				LEVELS,
				(level) => (effect.highest = level),
			),
			field.number(__('Uses a day'), effect.uses, [1, MOST_USES], (count) => (effect.uses = count)),
		);
	}
	if ('level' in effect)
		fields.push(
			field.number(__('Spell level'), effect.level, LEVELS, (level) => (effect.level = level)),
		);
	if (effect.type === 'slots')
		fields.push(
			field.number(__('Slots'), effect.count, [1, MOST_USES], (count) => (effect.count = count)),
		);
	return html`<div class="line">${fields}</div>`;
}
