import { html, nothing, type TemplateResult } from 'lit';
import { __, _n } from '../../core/shared/i18n.ts';
import { freeSpellsLeft } from '../../core/spellbook/free-spells.ts';
import { icon } from '../shared/icons.ts';
import { checkbox } from './controls.ts';
import type { Picker } from './picker.ts';
import type { SpellbookSession } from './session.ts';

export const PARTS = 'button, row, search, filter, match, image, face';

/** Shown where spells are written in the character's own books. */
function freeSwitch(session: SpellbookSession): unknown {
	const { caster, view, book } = session;
	const writes = view.tab === 'known' || (view.tab === 'books' && book?.own);
	if (!writes || !caster?.casting.freeSpells) return nothing;
	const label = __('Starting or level-up spells, free (%s left)', freeSpellsLeft(caster));
	return html`<div class="pane-foot">${checkbox(label, !caster.character.paysToLearn, (free) => session.change({ type: 'payToLearn', on: !free }))}</div>`;
}

function marking(picker: Picker, marked: NonNullable<Picker['marked']>): TemplateResult {
	return html`<div class="pane-foot marking">
		<p class="muted cut">${[...marked].map(({ name }) => name).join(', ') || __('Click each spell that you want to add.')}</p>
		<div class="buttons">
			<button class="primary" aria-disabled=${!marked.size} @click=${() => picker.addMarked()}>
				${_n('Add %s spell', 'Add %s spells', marked.size)}
			</button>
			<button @click=${() => picker.markMatches()}>${__('Select all')}</button>
		</div>
	</div>`;
}

/** The filters and the list, with the means to add several spells at once. */
export function pickerPane(session: SpellbookSession, picker: Picker): TemplateResult {
	const { bus, marked, purpose } = picker;
	const { credit } = session.list.catalog.settings;
	const press = {
		capture: true,
		handleEvent(event: MouseEvent): void {
			const isOnButton = event.composedPath().some((node) => node instanceof HTMLButtonElement);
			// A mouse selects a row as it goes down, and a finger when it has clicked.
			const selects =
				(event.type === 'pointerdown') === ((event as PointerEvent).pointerType === 'mouse');
			const marks =
				selects &&
				!isOnButton &&
				(picker.marked || event.ctrlKey || event.metaKey || event.shiftKey);
			picker.extending = marks ? (event.shiftKey ? 'range' : 'one') : undefined;
		},
	};
	const key = { capture: true, handleEvent: () => (picker.extending = undefined) };
	return html`<section class="panel picker" part="panel" aria-labelledby="picker-title">
		<div class="pane-top">
			<h2 id="picker-title" class="cut">${purpose?.title ?? __('All spells')}</h2>
			<button class="quiet small" ?hidden=${!purpose} aria-pressed=${!!marked} @click=${() => picker.mark(marked ? null : [])}>
				${__('Select several')}
			</button>
			<button class="quiet square narrow-only" aria-label=${__('Close the list')} @click=${() => session.show({ picking: false })}>
				${icon('close')}
			</button>
		</div>
		<kb-filters exportparts=${PARTS} .bus=${bus}></kb-filters>
		<kb-card-list exportparts=${PARTS} .bus=${bus} @pointerdown=${press} @click=${press} @keydown=${key}></kb-card-list>
		${marked ? marking(picker, marked) : nothing} ${freeSwitch(session)}
		${credit ? html`<details class="pane-foot credit muted"><summary>${__('Where these spells come from')}</summary>${credit}</details>` : nothing}
	</section>`;
}
