import { __, _n } from '../../core/shared/i18n.ts';
import type { Caster } from '../../core/spellbook/caster.ts';
import { className, type Metamagic } from '../../core/spellbook/rule-set.ts';
import type { Wording } from '../browse/wording.ts';

export const SPELL_WORDING: Wording = {
	title: () => __('Spells'),
	search: () => __('Search spells'),
	all: (count) => _n('%s spell', '%s spells', count),
	some: (count, found) => _n('%2$s of %1$s spell', '%2$s of %1$s spells', count, found),
	soFar: (found, count) =>
		_n('%1$s spell so far, of %2$s', '%1$s spells so far, of %2$s', found, count),
	option: (count, text) => _n('%2$s (%1$s spell)', '%2$s (%1$s spells)', count, text),
	none: () => __('No spell matches these filters.'),
	keys: () => __('Arrow keys choose a spell. Enter or plus adds it.'),
	select: () => __('Select a spell to see it here.'),
};

export function metamagicLabel({ name, levels, points }: Metamagic): string {
	if (typeof points === 'number')
		return _n('%2$s (%1$s point)', '%2$s (%1$s points)', points, name);
	return levels ? `${name} (+${levels})` : name;
}

/** Empty for a class whose slots are its own. */
export function sharingNote({ pool, key, rules }: Caster): string {
	const others = pool.filter((each) => each !== key).map((each) => className(rules, each));
	/* translators: %s: one or more classes, such as Wizard. */
	return others.length ? __('Slots shared with %s', others.join(' / ')) : '';
}
