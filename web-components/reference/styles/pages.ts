import { css } from 'lit';

/** Tiles, lists of names, and an entry. */
export const pageStyles = css`
	.tiles,
	.names,
	.history ol {
		list-style: none;
	}
	.tiles {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(min(100%, 10.5em), 1fr));
		gap: clamp(0.5em, 2cqw, 0.9em);
	}
	.tiles.main {
		grid-template-columns: repeat(auto-fit, minmax(6em, 1fr));
		margin-top: 0.3em;
	}
	.tiles.groups {
		grid-template-columns: repeat(auto-fill, minmax(clamp(4.6em, 16cqw, 8em), 1fr));
	}
	.tiles.groups.long {
		grid-template-columns: repeat(auto-fill, minmax(clamp(7em, 20cqw, 10em), 1fr));
	}
	/* Shaded in with a coloured pencil, and outlined twice. */
	.tile {
		position: relative;
		display: flex;
		align-items: center;
		justify-content: start;
		gap: 0.6em;
		height: 100%;
		padding: 0.45em 0.8em;
		border: 1.5px solid var(--_ink);
		border-radius: var(--_wobble);
		background:
			repeating-linear-gradient(
				118deg,
				transparent 0 3px,
				#fff9 3px 4px,
				transparent 4px 8px,
				#fff6 8px 10px
			),
			var(--_crayon);
		text-align: start;
		transition: rotate 0.15s;
	}
	.tile::after {
		content: '';
		position: absolute;
		inset: -3px -2px -2px -3px;
		border: 1px solid var(--_faint);
		border-radius: 6px 18px 6px 16px / 16px 6px 18px 6px;
		rotate: 0.5deg;
	}
	li:nth-child(even) > .tile {
		border-radius: 6px 18px 6px 16px / 16px 6px 18px 6px;
	}
	.tile b {
		display: block;
		font-size: 1.2em;
		font-weight: 400;
		line-height: 1.1;
	}
	.tile small {
		color: inherit;
		font-size: 0.8em;
	}
	.tile .icon {
		font-size: 1.6em;
		stroke-width: 1.1;
		fill: #fff8;
	}
	.main .tile,
	.groups .tile {
		flex-direction: column;
		justify-content: center;
		gap: 0.1em;
		text-align: center;
	}
	.main .tile {
		padding-block: clamp(0.7em, 3cqw, 1.4em);
		font-size: clamp(1.1em, 3cqw, 1.4em);
	}
	.main .icon {
		font-size: 2.8em;
		stroke-width: 0.8;
		rotate: -5deg;
	}
	.groups .tile {
		min-height: clamp(3.8em, 13cqw, 6em);
		padding-inline: 0.2em;
	}
	/* On a phone on its side, every level shows without scrolling. */
	@media (max-height: 480px) {
		.tiles.groups {
			grid-template-columns: repeat(auto-fill, minmax(5.2em, 1fr));
		}
		.groups .tile {
			min-height: 44px;
			padding-block: 0.2em;
		}
		.main .tile {
			flex-direction: row;
			gap: 0.5em;
			padding-block: 0.3em;
		}
	}
	@media (hover: hover) and (prefers-reduced-motion: no-preference) {
		.tile:hover {
			rotate: -0.8deg;
		}
	}
	.keep-link {
		display: flex;
		align-items: center;
		align-self: start;
		gap: 0.3em;
		min-height: 44px;
		margin-top: auto;
		color: var(--_soft);
		font-size: 0.85em;
		text-decoration: underline;
	}
	.keep-link + .credits {
		margin-top: -0.9em;
	}
	.credits {
		margin-top: auto;
		font-size: 0.8em;
	}
	.finder {
		display: flex;
		flex-wrap: wrap;
		gap: 0.4em;
	}
	.finder input {
		flex: 3 1 14em;
	}
	.finder select {
		flex: 1 1 6.5em;
		width: 0;
		padding-inline: 0.4em;
	}
	.count {
		margin-block: -0.3em;
		font-size: 0.85em;
	}
	.names {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(min(100%, 14em), 1fr));
		column-gap: 1.6em;
	}
	.names li {
		display: flex;
		align-items: center;
		border-bottom: 1px solid #5b8fc766;
	}
	.names li > :first-child {
		display: flex;
		flex: 1;
		align-items: center;
		justify-content: space-between;
		gap: 0.6em;
		min-height: 46px;
		padding: 0.1em 0.15em;
		line-height: 1.1;
	}
	.names small {
		flex: none;
		max-width: 55%;
		font-size: 0.78em;
		text-align: end;
	}
	.names div span {
		text-decoration: line-through;
	}
	.kept .icon {
		fill: #ffd23f;
	}
	.panel {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.3em;
		max-width: 28em;
		margin-block: 0.3em;
		padding: 0.7em;
		background: #fff4bd;
		box-shadow: 1px 3px 6px #0003;
	}
	.panel.spread {
		display: flex;
	}
	.panel.spread button {
		flex: none;
	}
	.panel label {
		display: flex;
		align-items: center;
		gap: 0.5em;
		min-height: 44px;
	}
	[type='checkbox'] {
		flex: none;
		width: 24px;
		height: 24px;
		min-height: 0;
		margin: 0;
		accent-color: var(--_ink);
	}
	.whole {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		align-items: start;
		gap: 0.9em 1.8em;
		margin-top: 0.3em;
	}
	dl {
		position: relative;
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(5.4em, 1fr));
		grid-auto-flow: dense;
		gap: 0.4em 0.9em;
		padding: 0.8em 0.7em 0.6em;
		background: #f1e9fe;
		box-shadow: 1px 3px 6px #0003;
		font-size: 0.92em;
		line-height: 1.15;
	}
	/* A strip of tape. */
	dl::before {
		content: '';
		position: absolute;
		top: -0.5em;
		left: calc(50% - 2em);
		width: 4em;
		height: 1em;
		background: #ffd86bb3;
		rotate: -2deg;
	}
	dl .long {
		grid-column: 1 / -1;
	}
	dt {
		color: #5b3a9c;
		font-size: 0.85em;
	}
	.prose,
	.rich {
		display: flow-root;
	}
	.prose > * + *,
	.rich > * + *,
	.rich li + li {
		margin-top: 0.6em;
	}
	.prose h3 + * {
		margin-top: 0.1em;
	}
	.rich :is(ul, ol) {
		padding-inline-start: 1.2em;
	}
	.plain {
		white-space: pre-line;
	}
	table {
		width: 100%;
		border-collapse: collapse;
		font-size: 0.9em;
		line-height: 1.2;
	}
	th,
	td {
		padding: 0.3em 0.25em;
		border-bottom: 1px solid #5b8fc766;
		text-align: start;
		vertical-align: top;
	}
	th {
		min-width: 3.4em;
		color: #8c2447;
		font-weight: 400;
	}
	.rich table {
		font-size: clamp(0.72em, 3.6cqw, 0.9em);
	}
	.rich td:first-child:nth-last-child(2) {
		min-width: 3em;
	}
	.rows th {
		width: 3.4em;
		white-space: nowrap;
	}
	.in-text {
		display: inline;
		min-height: 24px;
		padding: 0 0.25em;
		border-width: 1px;
		border-radius: 9px 3px 8px 4px / 4px 8px 3px 9px;
		background: #ffe98f;
		line-height: 1.15;
	}
	@container (max-width: 480px) {
		dl {
			display: flex;
			flex-wrap: wrap;
			column-gap: 1em;
		}
	}
	@container (min-width: 700px) {
		.whole:has(dl + .prose > *) {
			grid-template-columns: 13em minmax(0, 1fr);
		}
	}
`;
