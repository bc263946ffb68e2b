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
	:host > .warnings {
		border-radius: var(--_radius);
		font-size: 0.87em;
	}
	.gallery,
	.tiles {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(9em, 1fr));
		gap: 0.3em;
	}
	.gallery > section {
		grid-column: 1 / -1;
		margin-bottom: 0.5em;
	}
	/* A section of a card or two shares its line. */
	@media (width >= 36em) {
		.gallery > section:not(:has(.tile:nth-child(3))) {
			grid-column: span 2;
		}
	}
	h4 {
		display: flex;
		gap: 0.7em;
		margin: 0 0.35em 0.4em;
		padding-bottom: 0.3em;
		border-bottom: 1px solid var(--_line);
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
		contain: strict;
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
		align-items: baseline;
		width: 100%;
		padding: 0.4em 0 0;
		border: 0;
		outline: none;
		background: none;
		font-size: 0.9em;
		line-height: 1.2;
		text-align: start;
		scroll-margin-block: 14em 6em;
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
	@media (width < 36em) {
		footer button {
			flex: auto;
			padding-inline: 0.5em;
			font-size: 0.9em;
		}
		footer p {
			width: 100%;
			margin: 0;
			text-align: center;
		}
	}
	/* Smaller cards, so that a phone shows an army and not just two of its cards. */
	@media (width < 36em) or (height < 32em) {
		header h3,
		.total b {
			font-size: 1.2em;
		}
		.gallery,
		.tiles {
			grid-template-columns: repeat(auto-fill, minmax(6.4em, 1fr));
			gap: 0.3em 0;
		}
		.tile {
			padding: 0.25em;
		}
		.tile button {
			flex-wrap: wrap;
			place-content: start;
			row-gap: 0.1em;
			font-size: 0.85em;
		}
		/* It goes under the count before a word of it is broken. */
		.name {
			flex-basis: min-content;
			overflow-wrap: break-word;
		}
		.tile:has(.coin) .name {
			order: 1;
			flex-basis: 100%;
		}
	}
	@media (height < 32em) {
		.about,
		.total {
			display: flex;
			flex-wrap: wrap;
			align-items: baseline;
			gap: 0 0.75em;
		}
		footer {
			padding-block: 0.25em;
		}
	}
	@media (forced-colors: active) {
		.tile:has([aria-current='true']) {
			outline: 2px solid Highlight;
		}
	}
`;
