import { css } from 'lit';

export const styles = css`
	:host {
		position: relative;
		display: block;
		height: var(--kb-height, clamp(340px, 100svh, 1100px));
	}
	.layout {
		display: grid;
		height: 100%;
		padding: 1em;
		column-gap: 1em;
	}
	.wide {
		grid-template:
			'cards preview army' minmax(0, 1fr)
			'troubles troubles army' auto
			/ minmax(0, 1fr) clamp(16em, 21%, 28em) clamp(20em, 23%, 28em);
	}
	.medium {
		grid-template:
			'cards preview' minmax(0, 1fr)
			'cards army' minmax(30.5em, 2fr)
			'troubles army' auto
			/ minmax(0, 1fr) 20em;
	}
	.low,
	.flat {
		grid-template: 'cards army' minmax(0, 1fr) 'troubles army' auto / minmax(0, 1fr) 20em;
		padding: 0.25em 0.5em;
		column-gap: 0.5em;
	}
	/* The army's controls stand side by side there, to leave it the height. */
	.flat {
		grid-template-columns: minmax(0, 1fr) 30em;
	}
	.narrow {
		--_control: 44px;
		--_bare-counter: none;
		--_bar: calc(46px + 0.8em);
		grid-template: 'cards' minmax(0, 1fr) 'troubles' auto 'tabs' auto / minmax(0, 1fr);
		padding: 0;
	}
	.panel {
		min-height: 0;
		border: 1px solid var(--_line);
		border-radius: var(--_radius);
	}
	.panel.empty {
		height: 100%;
	}
	#cards,
	#army {
		display: flex;
		flex-direction: column;
	}
	#cards {
		grid-area: cards;
		overflow: hidden;
	}
	#army {
		grid-area: army;
	}
	:host([dropping]) :is(#army, dialog) {
		outline: 2px dashed var(--_accent);
		outline-offset: -2px;
	}
	.narrow .panel,
	.narrow #army {
		grid-area: cards;
		border-width: 1px 0 0;
		border-radius: 0;
	}
	/* Still laid out, so that the list keeps its place. */
	.away {
		visibility: hidden;
	}
	kb-filters {
		flex: none;
		max-height: 50%;
		padding: 0.75em 0.75em 0.6em;
		overflow: auto;
	}
	.flat kb-filters {
		padding-block: 0.4em 0.1em;
	}
	kb-card-list,
	kb-army {
		flex: 1;
	}
	.layout > kb-preview {
		grid-area: preview;
	}
	kb-preview:not(:defined) {
		display: grid;
	}
	.stand-in {
		border-radius: var(--_radius);
		background: var(--_tint);
	}
	.medium > kb-preview {
		margin-bottom: 0.75em;
	}
	.medium > kb-preview::part(stepper),
	.narrow kb-army::part(figure) {
		display: none;
	}
	.narrow kb-army::part(counter) {
		border-radius: 0;
	}
	.troubles {
		position: sticky;
		bottom: var(--_bar, 0);
		z-index: 2;
		grid-area: troubles;
	}
	.troubles > div {
		margin-top: 0.25em;
		border: 1px solid var(--_danger);
		border-radius: var(--_radius);
		color: var(--_danger);
		background: var(--_paper);
	}
	.tab-bar {
		position: sticky;
		bottom: 0;
		z-index: 2;
		display: flex;
		grid-area: tabs;
		align-items: center;
		gap: 0.75em;
		padding: 0.4em 0.75em;
		border-block: 1px solid var(--_line);
		background: linear-gradient(var(--_tint) 0 0) var(--_paper);
	}
	[role='tablist'] {
		display: flex;
		flex: 1;
		gap: 0.25em;
	}
	[role='tab'] {
		flex: 1 0 auto;
	}
	[role='tab'][aria-selected='true'] {
		border-color: var(--_accent);
		background: var(--_chosen);
		font-weight: 700;
	}
	.badge {
		min-width: 1.6em;
		padding: 0.1em 0.4em;
		border-radius: 1em;
		background: var(--_hover);
		font-size: 0.85em;
	}
	.total {
		min-width: 7em;
		text-align: end;
	}
	.total b {
		font-size: 1.15em;
		font-variant-numeric: tabular-nums;
		white-space: nowrap;
	}
`;
