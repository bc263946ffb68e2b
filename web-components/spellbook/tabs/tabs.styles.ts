import { css } from 'lit';

export const tabStyles = css`
	.tools {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 0.4em;
		padding: 0.55em 0.75em;
	}
	.tools > .square {
		margin-inline: auto -0.4em;
	}
	.summary {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 0 1em;
		padding: 0 0.95em 0.5em;
		font-size: 0.9em;
	}
	.summary .check {
		flex: 1 0 auto;
		max-width: 100%;
		font-weight: 550;
	}
	.warning,
	.problem {
		display: flex;
		align-items: center;
		gap: 0.35em;
	}
	.warning {
		font-weight: 600;
	}
	.warning .icon {
		fill: var(--_chosen);
	}
	.group-top {
		position: sticky;
		top: 0;
		z-index: 1;
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 0.1em 0.6em;
		padding: 0.35em 0.85em;
		border-block: 1px solid color-mix(in srgb, var(--_line) 55%, transparent);
		background: linear-gradient(var(--_tint) 0 0) var(--_paper);
	}
	h3 {
		font-size: 0.95em;
		font-weight: 700;
	}
	.facts,
	.tally {
		color: var(--_muted);
		font-size: 0.82em;
		font-variant-numeric: tabular-nums;
	}
	.tally {
		white-space: nowrap;
	}
	.facts {
		flex: 1 1 3em;
		line-height: 1.15;
	}
	.narrow .facts:has(~ .chip) {
		flex-basis: 100%;
		order: 1;
	}
	.group-top > :last-child:not(h3) {
		margin-inline-start: auto;
	}
	.slots,
	.pips {
		display: flex;
		align-items: center;
		gap: 0.5em;
	}
	.pips {
		gap: 3px;
	}
	.pips i {
		width: 0.7em;
		height: 0.7em;
		border: 1px solid var(--_edge);
		border-radius: 50%;
	}
	.pips .full {
		background: var(--_accent);
		forced-color-adjust: none;
	}
	.pips .open {
		border-style: dashed;
	}
	.chip,
	.times {
		padding: 0.05em 0.5em;
		border-radius: 1em;
		background: var(--_chosen);
		font-size: 0.8em;
		font-weight: 600;
		white-space: nowrap;
	}
	.spell {
		display: flex;
		align-items: center;
		gap: 0.5em;
		min-height: calc(var(--_control) + 4px);
		padding-inline: 0.85em 0.35em;
	}
	.spell + .spell {
		border-top: 1px solid color-mix(in srgb, var(--_line) 55%, transparent);
	}
	@media (hover: hover) {
		.spell:hover {
			background: var(--_tint);
		}
		button.title:hover {
			background: none;
			text-decoration: underline;
		}
	}
	.about {
		display: flex;
		flex: 1;
		flex-wrap: wrap;
		align-items: center;
		gap: 0 0.5em;
		min-width: 0;
		padding-block: 0.2em;
		overflow-wrap: anywhere;
	}
	.title,
	button.title {
		display: inline-flex;
		align-items: center;
		flex: 0 1 auto;
		justify-content: start;
		min-width: 0;
		min-height: 24px;
		padding: 0;
		border: 0;
		border-radius: 0;
		background: none;
		font-weight: 600;
		text-align: start;
	}
	button.title:focus-visible {
		outline-offset: 1px;
	}
	.spent .title,
	.unfit .title {
		color: var(--_muted);
		font-weight: 400;
	}
	.spent .title {
		text-decoration: line-through;
	}
	.problem {
		flex-basis: 100%;
		color: var(--_danger);
		font-size: 0.85em;
	}
	.acts {
		display: flex;
		flex: none;
		align-items: center;
		gap: 0.2em;
	}
	.acts .square {
		color: var(--_muted);
	}
	.acts .tally {
		margin-inline: 0.2em 0.4em;
	}
	.gap {
		width: var(--_control);
	}
	button.cast {
		border-color: var(--_accent);
		background: var(--_chosen);
	}
	.shelf {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(11em, 1fr));
		gap: 0.4em;
		padding-inline: 0.75em;
	}
	.shelf .spine {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0;
		padding-block: 0.35em;
		border-inline-start: 5px solid var(--_edge);
		text-align: start;
	}
	.shelf .spine.own {
		border-inline-start-color: var(--_accent);
	}
	.book {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.45em;
		padding: 0.4em 0.85em 0.7em;
	}
	.box-top {
		display: flex;
		align-items: center;
		justify-content: space-between;
		gap: 0.2em;
		margin-block-end: -0.3em;
		margin-inline-end: -0.5em;
		overflow-wrap: anywhere;
	}
	.book h3 {
		flex: 1;
		font-size: 1.05em;
	}
	.book .buttons:not(:has(button:not(.narrow-only))) {
		display: var(--_adding, none);
	}
	.narrow {
		--_adding: flex;
	}
	.figures {
		display: flex;
		flex-wrap: wrap;
		gap: 0.2em 1.1em;
		margin: 0;
	}
	.figures dt {
		color: var(--_muted);
		font-size: 0.8em;
	}
	.figures dd {
		margin: 0;
		font-weight: 650;
		font-variant-numeric: tabular-nums;
	}
	.gauge {
		height: 5px;
		overflow: hidden;
		border-radius: 3px;
		background: var(--_line);
	}
	.gauge i {
		display: block;
		height: 100%;
		background: var(--_accent);
	}
`;
