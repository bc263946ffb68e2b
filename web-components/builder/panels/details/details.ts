import { css, html, type TemplateResult } from 'lit';
import { __, _n } from '../../../../core/shared/i18n.ts';
import { LIMITS } from '../../../../core/shared/limits.ts';
import { Panel } from '../panel.ts';

type Typed = Partial<Record<'name' | 'notes', string>>;

/** The army's name and notes. However the dialog or the page closes, what was typed is saved. */
export class DetailsPanel extends Panel {
	static override styles = [
		Panel.styles,
		css`
			form,
			label {
				display: grid;
				grid-template-columns: minmax(0, 1fr);
				gap: 0.9em;
			}
			label {
				gap: 0.3em;
			}
			label span {
				font-weight: 600;
			}
			.buttons {
				flex-wrap: nowrap;
				justify-content: space-between;
			}
		`,
	];
	static override properties = { full: { state: true } };

	readonly heading = __('Name and notes');
	/** The limit of the field being typed in, once it is reached. */
	declare private full?: number;
	private readonly armyId = this.bus.state.army.id;
	/** Only what was typed here is saved, so another tab's change to the other field stands. */
	private typed: Typed = {};

	override connectedCallback(): void {
		super.connectedCallback();
		// Phones discard a hidden page without a word.
		document.addEventListener('visibilitychange', this.save);
		window.addEventListener('pagehide', this.save);
	}

	override disconnectedCallback(): void {
		super.disconnectedCallback();
		document.removeEventListener('visibilitychange', this.save);
		window.removeEventListener('pagehide', this.save);
		this.save();
	}

	override firstUpdated(): void {
		// The dialog takes the focus as it opens, which may be after this.
		requestAnimationFrame(() => this.renderRoot.querySelector('input')?.focus());
	}

	private readonly save = (): void => {
		const details = this.typed;
		this.typed = {};
		if (!Object.keys(details).length) return;
		if (details.name) details.name = details.name.trim();
		const { army, armies } = this.bus.state;
		const edited = armies.find(({ id }) => id === this.armyId);
		// Another tab can delete the army meanwhile, which opens a different one here.
		if (edited?.deleted) this.bus.emit({ type: 'undelete', id: edited.id });
		if (edited && edited.id !== army.id) this.bus.emit({ type: 'open', id: edited.id });
		this.bus.emit({ type: 'set', details });
	};

	private handleInput({ target }: Event): void {
		const { name, value, maxLength } = target as HTMLInputElement;
		this.typed[name as keyof Typed] = value;
		this.full = value.length >= maxLength ? maxLength : undefined;
	}

	private handleSubmit(event: Event): void {
		event.preventDefault();
		this.save();
		this.close();
	}

	override render(): TemplateResult {
		const { army, armies } = this.bus.state;
		const { name, notes } = {
			...(armies.find(({ id }) => id === this.armyId) ?? army),
			...this.typed,
		};
		return html`<form @input=${this.handleInput} @change=${this.save} @submit=${this.handleSubmit}>
			<label>
				<span>${__('Name')}</span>
				<input name="name" dir="auto" autocomplete="off" maxlength=${LIMITS.armyName} .value=${name} />
			</label>
			<label>
				<span>${__('Notes')}</span>
				<textarea name="notes" dir="auto" rows="7" maxlength=${LIMITS.armyNotes} .value=${notes}></textarea>
			</label>
			<div class="buttons">
				<p class="danger" role="status">
					${this.full && _n('There is room for only %s character.', 'There is room for only %s characters.', this.full)}
				</p>
				<button class="primary">${__('Done')}</button>
			</div>
		</form>`;
	}
}
