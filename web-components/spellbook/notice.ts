import { html, nothing, type TemplateResult } from 'lit';
import { __ } from '../../core/shared/i18n.ts';
import type { ActionReport } from '../../core/spellbook/actions/action-run.ts';
import { iconButton } from '../shared/icons.ts';
import { button } from './controls.ts';
import { bookDialog } from './dialogs/book.ts';
import type { SpellbookSession } from './session.ts';

/** Spells that were refused for one reason share a line. */
export function refusals({ refused }: ActionReport): TemplateResult | typeof nothing {
	if (!refused.length) return nothing;
	const lines = [...new Set(refused.map(({ why }) => why))].map((why) => {
		const names = refused.flatMap((each) =>
			each.why === why && each.spell ? [each.spell.name] : [],
		);
		return html`<li>${names.length ? html`<b><bdi>${[...new Set(names)].join(', ')}</bdi>:</b> ` : nothing}${why}</li>`;
	});
	return html`<ul class="danger refusals">${lines}</ul>`;
}

/** Other books for the spells that did not fit. */
function offers(session: SpellbookSession): unknown {
	const { action, refused = [] } = session.view.notice ?? {};
	const spells = refused.flatMap(({ code, spell }) =>
		code === 'book-full' && spell ? [spell] : [],
	);
	if (action?.type !== 'learn' || !spells.length || !session.character) return nothing;
	const writeIn = (book: string) => ({ ...action, spells, book });
	const roomy = session.character.books.filter(
		({ own, id }) => own && session.foresee(writeIn(id)).done,
	);
	return html`<div class="buttons">
		${roomy.map(({ id, name }) => button(__('Write in “%s”', name), () => session.submit(writeIn(id)), { look: 'small' }))}
		${button(__('Write in a new book…'), () => session.open(bookDialog(session, { own: true }, (id) => session.change(writeIn(id)))), { look: 'small' })}
	</div>`;
}

/** What the latest action did or why it was refused. It is always there, so that changes are announced. */
export function notice(session: SpellbookSession, shown: boolean): TemplateResult {
	const report = shown ? session.view.notice : undefined;
	const isEmpty = !report?.done && !report?.refused.length;
	const dismiss = (): void => {
		report?.onDismiss?.();
		session.show({ notice: undefined });
	};
	return html`<div class="notice ${isEmpty ? 'blank' : ''} ${report?.refused.length ? 'refused' : ''}" part="notice">
		<div class="words" tabindex=${report?.refused.length ? 0 : nothing}>
			<div role="status">${report?.done ? html`<p>${report.done}</p>` : nothing}${report ? refusals(report) : nothing}</div>
			${report ? offers(session) : nothing}
		</div>
		${isEmpty ? nothing : iconButton('close', __('Dismiss'), dismiss)}
	</div>`;
}
