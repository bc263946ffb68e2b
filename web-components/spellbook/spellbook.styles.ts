import { css } from 'lit';

export const styles = css`
	:host {
		position: relative;
		display: block;
		height: var(--kb-height, clamp(420px, 100svh, 1100px));
	}
	.layout {
		display: grid;
		grid-template: 'top top' auto 'sheets picker' minmax(0, 1fr) 'foot foot' auto / minmax(0, 1fr) clamp(20em, 40%, 26em);
		column-gap: 0.75em;
		max-width: 104em;
		height: 100%;
		margin-inline: auto;
		padding: 0.25em 0.75em;
	}
	.wide {
		grid-template: 'top top top' auto 'sheets picker preview' minmax(0, 1fr) 'foot foot foot' auto / minmax(0, 1fr) clamp(22em, 28%, 28em) clamp(18em, 23%, 24em);
		column-gap: 1em;
		padding-inline: 1em;
	}
	.narrow,
	.vacant {
		grid-template: 'top' auto 'sheets' minmax(0, 1fr) 'foot' auto / minmax(0, 1fr);
	}
	.narrow {
		--_control: 44px;
		padding: 0;
	}
	.panel {
		display: flex;
		flex-direction: column;
		min-height: 0;
		overflow: hidden;
		border: 1px solid var(--_line);
		border-radius: var(--_radius);
	}
	.sheets {
		grid-area: sheets;
	}
	.vacant .empty {
		flex: 1;
		max-width: 32em;
		margin-inline: auto;
	}
	.picker {
		grid-area: picker;
	}
	.preview {
		position: relative;
		grid-area: preview;
		overflow: hidden auto;
		scrollbar-width: thin;
	}
	kb-preview::part(stepper) {
		position: sticky;
		bottom: 0;
		padding-block: 0.4em;
		background: var(--_paper);
	}
	.narrow .panel {
		grid-area: sheets;
		border-inline: 0;
		border-radius: 0;
	}
	/* Still laid out, so that each keeps its place. */
	.narrow:not(.picking) .picker,
	.narrow.picking:not(.vacant) .sheets {
		visibility: hidden;
	}
	.layout:not(.narrow) .narrow-only {
		display: none;
	}
	.cut {
		min-width: 0;
		overflow: hidden;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	.notes {
		color: var(--_muted);
		font-size: 0.85em;
		font-weight: 400;
	}
	button.small {
		min-height: max(var(--_control) - 6px, 4 * var(--_control) - 132px);
		font-size: 0.9em;
	}
	button[aria-pressed='true'] {
		border-color: var(--_accent);
		background: var(--_chosen);
	}
	.top {
		display: flex;
		grid-area: top;
		align-items: center;
		padding-block: 0.25em 0.4em;
	}
	.top h2 {
		display: flex;
		flex: 1;
		min-width: 0;
		font-size: 1em;
	}
	.who {
		flex: 0 1 auto;
		padding-inline: 0.4em;
	}
	.who bdi {
		margin-inline-end: 0.25em;
		font-size: 1.25em;
		font-weight: 700;
	}
	.top .buttons,
	.history {
		display: flex;
		flex-wrap: nowrap;
		gap: 0;
	}
	.narrow .top {
		flex-wrap: wrap;
		padding: 0 0.35em;
	}
	.narrow .top h2 {
		flex-basis: 100%;
	}
	.narrow .wordy {
		display: none;
	}
	.narrow button.small {
		padding-inline: 0.55em;
	}
	.narrow .top .own {
		margin-inline-end: auto;
	}
	[role='tablist'] {
		display: flex;
		border-bottom: 1px solid var(--_line);
		background: var(--_tint);
	}
	[role='tab'] {
		flex: 1;
		min-height: max(2.7em, var(--_control));
		border: 0;
		border-radius: 0;
		background: none;
	}
	[role='tab'][aria-selected='true'] {
		background: var(--_paper);
		box-shadow: inset 0 -3px var(--_accent);
		font-weight: 700;
	}
	.classes {
		padding: 0.35em 0.75em;
		border-bottom: 1px solid var(--_line);
	}
	#tab {
		position: relative;
		flex: 1;
		overflow: hidden auto;
		scroll-padding-top: 3.5em;
		scrollbar-width: thin;
	}
	.pane-top {
		display: flex;
		align-items: center;
		gap: 0.25em;
		min-height: calc(max(2.7em, var(--_control)) + 1px);
		padding-inline: 0.85em 0.35em;
		border-bottom: 1px solid var(--_line);
		background: var(--_tint);
	}
	.pane-top h2 {
		flex: 1;
		font-size: 1em;
	}
	.pane-foot {
		padding: 0.1em 0.85em;
		border-top: 1px solid var(--_line);
		font-size: 0.9em;
	}
	.credit {
		font-size: 0.8em;
		overflow-wrap: anywhere;
	}
	.marking {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.35em;
		padding-block: 0.5em;
		background: var(--_chosen);
	}
	kb-filters {
		flex: none;
		max-height: 45%;
		padding: 0.6em 0.6em 0.1em;
		overflow: auto;
	}
	kb-card-list {
		flex: 1;
	}
	.foot {
		position: sticky;
		bottom: 0;
		z-index: 2;
		grid-area: foot;
		/* Room for a line is kept, so that a notice moves nothing. */
		min-height: calc(var(--_control) + 0.3em);
		padding-top: 0.3em;
	}
	.notice,
	.trouble {
		display: flex;
		align-items: center;
		padding-inline-start: 0.85em;
		border-radius: calc(var(--_radius) * 0.7);
		background: linear-gradient(var(--_hover) 0 0) var(--_paper);
		font-size: 0.93em;
	}
	.notice.refused,
	.trouble {
		background: var(--_paper);
		box-shadow: inset 0 0 0 1px var(--_danger);
	}
	.trouble {
		margin-bottom: 0.3em;
		padding-block: 0.5em;
		color: var(--_danger);
	}
	.notice.blank {
		position: absolute;
		padding: 0;
	}
	.words {
		flex: 1;
		max-height: 9em;
		scrollbar-width: thin;
		padding-block: 0.35em;
		overflow: auto;
		overflow-wrap: anywhere;
	}
	.words .buttons {
		margin-top: 0.3em;
	}
	/* Only the body scrolls, so a notice is in view and covers nothing. */
	dialog[open],
	dialog .sheet {
		display: flex;
		flex-direction: column;
	}
	dialog .sheet {
		min-height: 0;
	}
	.sheet-body {
		position: relative;
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		grid-auto-rows: max-content;
		gap: 0.75em;
		min-height: 5em;
		/* Room for the outline of a focused control. */
		margin: -0.3em -1em -0.6em;
		padding: 0.3em 1em 0.6em;
		overflow: hidden auto;
		scroll-padding-bottom: 4em;
		scrollbar-width: thin;
	}
	dialog:has(kb-preview) {
		--_dialog-width: 24em;
	}
	@media (forced-colors: active) {
		[role='tab'][aria-selected='true'],
		button[aria-pressed='true'] {
			outline: 2px solid Highlight;
			outline-offset: -4px;
		}
	}
`;
