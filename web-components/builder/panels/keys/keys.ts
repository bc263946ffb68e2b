import { css, html, nothing, type TemplateResult } from 'lit';
import { hasFeature } from '../../../../core/cards/features.ts';
import { __, __list } from '../../../../core/shared/i18n.ts';
import { Panel } from '../panel.ts';

/** What it does, and the keys that do it. */
type Shortcut = [does: string, ...keys: string[]];

/** The list of keyboard shortcuts. */
export class KeysPanel extends Panel {
	static override styles = [
		Panel.styles,
		css`
			dl {
				margin: 0.25em 0 0;
			}
			dl div {
				display: flex;
				align-items: center;
				justify-content: space-between;
				gap: 1em;
				padding-block: 0.35em;
				border-top: 1px solid var(--_line);
			}
			dd {
				display: flex;
				flex: none;
				gap: 0.3em;
				margin: 0;
			}
			kbd {
				min-width: 1.9em;
				padding: 0.15em 0.5em;
				border: 1px solid var(--_edge);
				border-bottom-width: 2px;
				border-radius: 0.35em;
				background: var(--_tint);
				font: inherit;
				font-size: 0.85em;
				text-align: center;
			}
		`,
	];

	readonly heading = __('Keys');

	override render(): TemplateResult {
		const {
			catalog: { settings },
			roster,
		} = this.bus.state;
		const command = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : __('Ctrl');
		const history: Shortcut[] = [
			[__('Undo'), `${command} + Z`],
			[__('Redo'), `${command} + ${__('Shift')} + Z`],
		];
		return html`${group(__('In the builder'), [
			[__('Search the cards'), '/'],
			...(hasFeature(settings, 'undo') ? history : []),
			[__('Show these keys'), '?'],
			[__('Close a dialog'), __('Esc')],
		])}
		${group(__list(this.bus.state, 'In the cards or the army'), [
			[__('Previous or next card'), '↑', '↓'],
			[__('A page up or down'), __('Page Up'), __('Page Down')],
			[__('First or last card'), __('Home'), __('End')],
			[__('Show the card'), __('Space')],
			[__('Add a copy'), '+', '='],
			[__('Remove a copy'), '-', __('Del'), __('Backspace')],
		])}
		${group(__('In the cards'), [
			[__('Add a copy'), __('Enter')],
			[__('Across the images or the table’s headings'), '←', '→'],
		])}
		${roster.sections.some(({ byChoice }) => byChoice) ? group(__list(this.bus.state, 'In the army'), [[__('Move a copy to another section'), 'M']]) : nothing}`;
	}
}

function group(title: string, shortcuts: Shortcut[]): TemplateResult {
	return html`<div>
		<h3>${title}</h3>
		<dl>
			${shortcuts.map(
				([does, ...keys]) =>
					html`<div>
						<dt>${does}</dt>
						<dd>${keys.map((key) => html`<kbd dir="ltr">${key}</kbd> `)}</dd>
					</div>`,
			)}
		</dl>
	</div>`;
}
