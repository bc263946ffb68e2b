import { css } from 'lit';

export const styles = css`
	:host,
	.body {
		display: flex;
		flex: 1;
		flex-direction: column;
		min-height: 0;
	}
	:host {
		container-type: size;
	}
	.head {
		border-bottom: 1px solid var(--_line);
	}
	.top,
	.options,
	.rest {
		display: flex;
		align-items: center;
	}
	.top {
		padding: 0.35em 0.35em 0.1em;
	}
	h2 {
		display: flex;
		flex: 1;
		min-width: 0;
	}
	h2 > * {
		padding-inline: 0.45em;
		font-weight: inherit;
	}
	.top > button:dir(rtl) .icon {
		scale: -1 1;
	}
	.options:has(select) {
		gap: 0.4em;
		padding: 0 0.85em 0.5em;
		font-size: 0.87em;
	}
	select {
		min-width: 0;
		border-color: var(--_line);
	}
	/* The format is read more often, so it keeps its width. */
	.order {
		flex: 1 0 0;
		min-width: 6em;
	}
	.order select {
		max-width: 100%;
	}
	.order .icon {
		display: none;
	}
	[role='grid'] {
		display: flex;
		flex-direction: column;
	}
	.row {
		min-height: max(var(--_control) + 8px, 2.95em);
		background: linear-gradient(var(--_stripe) 0 0) var(--_edge-side, left) / 3px 70% no-repeat;
	}
	.row:dir(rtl) {
		--_edge-side: right;
	}
	.main {
		display: flex;
		align-items: center;
		gap: 0.6em;
		padding-block: 0.25em;
		overflow-wrap: anywhere;
	}
	.missing {
		font-size: 0.82em;
	}
	.vacant > div {
		display: grid;
		gap: 0.6em;
		max-width: 26em;
		margin-inline: auto;
		padding: clamp(0.5em, 8cqh - 2em, 2.5em) 0.85em 0.5em;
		text-align: center;
		text-wrap: balance;
	}
	.vacant > div > .icon {
		margin-inline: auto;
		font-size: 2.2em;
		stroke-width: 1.2;
		opacity: 0.45;
	}
	.way {
		justify-content: start;
		gap: 0.8em;
		padding: 0.7em;
		border-color: var(--_accent);
		border-radius: var(--_radius);
		font-weight: 650;
		text-align: start;
		overflow-wrap: anywhere;
	}
	.way .icon {
		padding: 0.55em;
		width: 2.6em;
		height: 2.6em;
		border-radius: 50%;
		color: var(--_on-accent);
		background: var(--_accent);
	}
	.way small {
		display: block;
		font-weight: 400;
	}
	/* The builder's foot is often below the fold, so all of it waits at the window's edge. */
	.foot {
		position: sticky;
		bottom: var(--_bar, 0);
		z-index: 1;
		border-radius: 0 0 var(--_radius) var(--_radius);
		background: var(--_paper);
	}
	.tools {
		display: flex;
		flex-wrap: wrap;
		padding-inline: 0.25em;
		border-top: 1px solid var(--_line);
	}
	.tools button {
		flex: 1 0 auto;
		flex-direction: column;
		gap: 0;
		min-height: 44px;
		padding-inline: 0.25em;
	}
	.counter {
		padding: 0.4em 0.9em;
		border-top: 1px solid var(--_line);
		border-radius: inherit;
		background: var(--_tint);
	}
	/* Where the tabs show the figure, nothing else may be left. */
	.counter:not(:has(.totals, .rest:not([hidden]))) {
		display: var(--_bare-counter, grid);
	}
	.counter p {
		display: flex;
		align-items: baseline;
		gap: 0.5em;
		white-space: nowrap;
	}
	.filling {
		display: grid;
		grid-template-columns: minmax(0, 1fr) auto;
		align-items: center;
	}
	.unit {
		font-weight: 600;
	}
	.figure {
		font-size: 1.5em;
		font-weight: 700;
		font-variant-numeric: tabular-nums;
	}
	.size,
	.size[hidden] + .margin {
		margin-inline-start: auto;
	}
	.size,
	.margin {
		color: var(--_muted);
		font-size: 0.87em;
	}
	.rest {
		gap: 0.75em;
		min-height: 1.2em;
	}
	.rest button {
		font-size: 0.87em;
	}
	.gauge {
		flex: 1;
		height: 0.45em;
		overflow: hidden;
		border-radius: 1em;
		background: var(--_line);
	}
	.gauge div {
		height: 100%;
		background: var(--_accent);
		transform-origin: left;
	}
	.gauge div:dir(rtl) {
		transform-origin: right;
	}
	.over :is(.figure, .margin) {
		color: var(--_danger);
		font-weight: 700;
	}
	.over .gauge div {
		background: var(--_danger);
	}
	/* Where height is short, the rows come first. */
	@container (height < 44em) {
		.row {
			min-height: calc(var(--_control) + 1px);
		}
		.main,
		.top {
			padding-block: 0;
		}
		.counter {
			padding-block: 0.15em;
		}
	}
	/* As on a phone on its side: one line above the rows, and one below. */
	@container (height < 31em) and (width > 26em) {
		.head {
			display: flex;
		}
		.top {
			flex: 1;
			min-width: 13em;
		}
		.options:has(select) {
			min-width: 0;
			padding: 0;
			padding-inline-end: 0.3em;
		}
		.order {
			position: relative;
			display: grid;
			flex: none;
			place-items: center;
			min-width: var(--_control);
			font-size: 1.15em;
		}
		.order .icon {
			position: absolute;
			display: block;
			pointer-events: none;
		}
		.order select {
			width: var(--_control);
			border: 0;
			background: none;
			-webkit-text-fill-color: transparent;
		}
		option {
			background: var(--_paper);
		}
		.foot {
			display: grid;
			grid-template-columns: auto minmax(0, 1fr);
		}
		.messages {
			grid-column: span 2;
		}
		.counter {
			display: flex;
			align-items: center;
			justify-content: space-between;
			gap: 0.4em;
			padding-block: 0;
			padding-inline: 0.6em 0.2em;
			border-end-start-radius: 0;
		}
		.counter p {
			flex-direction: column;
			gap: 0;
			line-height: 1.1;
		}
		.counter > :first-child {
			display: flex;
			align-items: center;
			gap: 1em;
		}
		.unit {
			font-size: 0.8em;
		}
		.figure {
			font-size: 1.15em;
		}
		.size,
		.margin,
		.gauge {
			display: none;
		}
	}
	@media (prefers-reduced-motion: no-preference) {
		.gauge div {
			/* A changing width would lay the page out in every frame. */
			transition: scale 0.15s;
		}
	}
`;
