import { css } from 'lit';

export const styles = css`
	header {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 0.5em 1.25em;
	}
	.about {
		flex: 1 1 9em;
	}
	header h3 {
		font-size: 1.45em;
		line-height: 1.2;
	}
	.facts,
	.totals {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 0 0.9em;
	}
	.total {
		display: grid;
		text-align: end;
	}
	.total b {
		font-size: 1.45em;
		font-variant-numeric: tabular-nums;
		line-height: 1.2;
	}
	.reading {
		font-weight: 650;
	}
	:host > :is(.warnings, .folded) {
		border-radius: var(--_radius);
		overflow: hidden auto;
	}
	:host > .warnings,
	.folded > summary {
		border: 0;
	}
	section + section {
		margin-top: 1em;
	}
	h4 {
		display: flex;
		gap: 0.7em;
		margin: 0 0 0.5em;
		padding-bottom: 0.3em;
		border-bottom: 1px solid var(--_line);
	}
	.tiles {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(min(9em, 45%), 1fr));
		gap: 0.3em;
	}
	.tile {
		position: relative;
		padding: 0.35em;
		border-radius: var(--_radius);
	}
	.tile:has([aria-current='true']) {
		background: var(--_chosen);
	}
	.art {
		position: relative;
		aspect-ratio: 63 / 88;
		overflow: hidden;
		border-radius: 0.45em;
		content-visibility: auto;
	}
	.art > * {
		position: absolute;
		width: 100%;
		height: 100%;
		object-fit: contain;
	}
	/* A miniature, which the preview shows at a size that can be read. */
	.art .face-frame {
		height: 100%;
		overflow: hidden;
		font-size: 5.2cqw;
	}
	.waiting {
		opacity: 0;
	}
	.missing .art {
		opacity: 0.45;
	}
	.tile button {
		width: 100%;
		padding: 0.25em 0 0;
		border: 0;
		outline: none;
		background: none;
		font-size: 0.9em;
		line-height: 1.2;
		text-align: start;
	}
	/* The whole tile is the button's to press. */
	.tile button::after {
		position: absolute;
		inset: 0;
		border-radius: var(--_radius);
		content: '';
	}
	.tile :focus-visible::after {
		outline: 2px solid;
	}
	.name {
		flex: 1;
	}
	.count {
		flex: none;
		min-width: 0;
		font-size: 1.1em;
	}
	.count::after {
		content: '×' / '';
		font-weight: 400;
	}
	.changed {
		display: block;
		padding: 0.2em 0.45em;
		border-radius: 0.4em;
		background: var(--_chosen);
	}
	footer {
		position: sticky;
		bottom: 0;
		margin: 0 -1em -1em;
		padding: 0.6em 1em;
		border-top: 1px solid var(--_line);
		background: var(--_paper);
	}
	footer p {
		margin-inline-start: 0.4em;
		font-size: 0.9em;
	}
	.tile button {
		scroll-margin-block: 14em 6em;
	}
	@media (width < 36em) {
		.totals {
			flex: 1 1 50%;
		}
		footer button {
			flex: auto;
		}
		footer p {
			width: 100%;
			margin: 0;
			text-align: center;
		}
	}
	@media (height < 32em) {
		.tiles {
			grid-template-columns: repeat(auto-fill, minmax(8em, 1fr));
		}
	}
	@media (forced-colors: active) {
		.tile:has([aria-current='true']) {
			outline: 2px solid Highlight;
		}
	}
`;
