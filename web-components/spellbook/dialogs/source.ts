import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { __ } from '../../../core/shared/i18n.ts';
import type { Caster } from '../../../core/spellbook/caster.ts';
import { type Effect, type PowerSource, spellOf } from '../../../core/spellbook/character.ts';
import { sourceKinds } from '../../../core/spellbook/words.ts';
import { randomId } from '../../shared/storage/local.ts';
import { iconButton } from '../../shared/icons.ts';
import { button, fieldsFor, form, toggled } from '../controls.ts';
import type { SpellbookSession, DialogContent } from '../session.ts';
import { effectFields, effectNames, newEffect } from './effects.ts';

/** Edits a feat, a domain, an item or another source, with all that it gives. */
export function sourceDialog(
	session: SpellbookSession,
	given: PowerSource,
	title = __('Edit %s', given.name),
): DialogContent {
	const field = fieldsFor(session);
	const source = structuredClone(given);
	/** What has been typed for each effect's spell, by the effect's id. */
	const typed = new Map<string, string>();
	let adding: Effect['type'] = source.effects[0]?.type ?? 'grant';

	const spellField = (effect: Effect & { spell: string }): TemplateResult => {
		const shown =
			typed.get(effect.id) ?? (effect.spell && spellOf(session.character!, effect.spell).name);
		const type = (name: string): void => {
			const spell = session.list.named(name);
			typed.set(effect.id, name);
			effect.spell = spell?.id ?? '';
			if (spell && effect.type === 'extend') effect.level = spell.level;
		};
		return field.text(__('Spell'), shown, type, 'spell-names');
	};
	const setEffects = (effects: Effect[]): void => {
		source.effects = effects;
		session.update();
	};
	const save = (): void => {
		const spells = source.effects.flatMap(
			(effect) => ('spell' in effect && session.list.get(effect.spell)) || [],
		);
		const list = source.effects.find((effect) => effect.type === 'list')?.list;
		const name = source.name.trim() || list || sourceKinds()[source.kind];
		session.submit({ type: 'saveSource', source: { ...structuredClone(source), name }, spells });
	};
	/** A second effect is most likely for the class of the first. */
	const addEffect = (): void => {
		const caster = session.casters.find(({ key }) =>
			source.effects.some((effect) => 'classKey' in effect && effect.classKey === key),
		);
		setEffects([...source.effects, newEffect(session, adding, caster)]);
	};
	const effectBox = (effect: Effect): TemplateResult => {
		const name = effectNames()[effect.type];
		return html`<div class="effect stack" role="group" aria-label=${name}>
			<div class="box-top"><h3>${name}</h3>${iconButton('close', __('Remove: %s', name), () => setEffects(toggled(source.effects, effect, false)))}</div>
			${'spell' in effect ? spellField(effect) : nothing} ${effectFields(session, effect)}
		</div>`;
	};
	const render = (): unknown =>
		form(
			html`<div class="line">
					${field.select(__('Source'), source.kind, Object.entries(sourceKinds()), (kind) => (source.kind = kind as PowerSource['kind']))}
					${field.text(__('Name'), source.name, (name) => (source.name = name))}
				</div>
				${repeat(source.effects, ({ id }) => id, effectBox)}
				<div class="line">
					${field.select(__('It also gives'), adding, Object.entries(effectNames()), (type) => (adding = type as Effect['type']))}
					${button(__('Add'), addEffect)}
				</div>
				<datalist id="spell-names">${guard([session.list], () => session.list.all.map(({ name }) => html`<option value=${name}></option>`))}</datalist>`,
			__('Save'),
			save,
		);
	return { title, render };
}

export function newDomainDialog(session: SpellbookSession): DialogContent {
	// A list that gives each class's own level names domains too. Any other needs a domain's spells typed.
	const type = session.list.fields?.classes ? 'extend' : 'list';
	const priest = [session.caster, ...session.casters].find((each) => each?.casting.domains);
	return newSourceDialog(session, __('Add a domain'), 'domain', type, priest);
}

/** Starts a source with one effect. */
export function newSourceDialog(
	session: SpellbookSession,
	title: string,
	kind: PowerSource['kind'],
	type: Effect['type'],
	caster?: Caster,
): DialogContent {
	return sourceDialog(
		session,
		{ id: randomId(), kind, name: '', active: true, effects: [newEffect(session, type, caster)] },
		title,
	);
}
