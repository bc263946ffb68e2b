import { html, nothing } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import type { PowerSource } from '../../../core/spellbook/character.ts';
import { sourceKinds } from '../../../core/spellbook/words.ts';
import { randomId } from '../../shared/storage/local.ts';
import { iconButton } from '../../shared/icons.ts';
import { BIN, PENCIL } from '../../shared/more-icons.ts';
import { button, checkbox, fieldsFor } from '../controls.ts';
import type { SpellbookSession, DialogContent } from '../session.ts';
import { newDomainDialog, newSourceDialog, sourceDialog } from './source.ts';

/** The character's feats, domains, items and other sources, each of which can be switched off. */
export function sourcesDialog(session: SpellbookSession): DialogContent {
	const { items } = session.rules;
	const field = fieldsFor(session);
	let item = 0;
	const addItem = (): void => {
		const { name, effects } = items[item];
		const source: PowerSource = {
			id: randomId(),
			kind: 'item',
			name,
			active: true,
			effects: effects.map((effect) => ({ ...effect, id: randomId() })),
		};
		session.change({ type: 'saveSource', source, spells: [] });
	};
	const addOther = (): void =>
		session.open(newSourceDialog(session, __('Add a source'), 'race', 'grant'));
	const addDomain = (): void => session.open(newDomainDialog(session));
	const row = (source: PowerSource): unknown => {
		const { id, name, kind, active } = source;
		return html`<li class="spell">
			<div class="about">
				${checkbox(name, active, (on) => session.change({ type: 'switchSource', source: id, on }), 'switch')}
				<span class="notes">${sourceKinds()[kind]}</span>
			</div>
			<div class="acts">
				${iconButton(PENCIL, __('Edit %s', name), () => session.open(sourceDialog(session, source)))}
				${active ? nothing : iconButton(BIN, __('Remove %s for good', name), () => session.change({ type: 'removeSource', source: id }))}
			</div>
		</li>`;
	};
	const render = (): unknown => {
		const { sources } = session.character!;
		return html`${sources.length ? html`<ul class="boxed">${sources.map(row)}</ul>` : nothing}
			<p class="muted">
				${sources.length ? __('Switch off whatever the character loses. What depends on it is marked, not deleted.') : __('A race, class, feat, domain, template or item can grant spells, extend a list or change the slots.')}
			</p>
			<div class="line" ?hidden=${!items.length}>
				${field.select(
					__('Item'),
					String(item),
					items.map(({ name }, place) => [String(place), name]),
					(place) => (item = +place),
				)}
				${button(__('Add the item'), addItem)}
			</div>
			<div class="buttons">
				${session.casters.length ? button(__('Add a domain…'), addDomain) : nothing}
				${button(__('Add another source…'), addOther)}
			</div>`;
	};
	return { title: __('Feats, domains and items'), render };
}
