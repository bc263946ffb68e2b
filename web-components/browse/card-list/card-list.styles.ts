import { css } from 'lit';

export const styles = css`
	:host {
		display: flex;
		flex-direction: column;
		/* The rows must never size the list, or it would render them all. */
		contain: strict;
		container-type: size;
	}
	.toolbar {
		display: flex;
		align-items: center;
		gap: 0.75em;
		min-height: var(--_control);
		margin-bottom: 0.25em;
		padding-inline: 0.9em 0.75em;
	}
	.tally {
		/* Its words change, and must not move what stands beside it. */
		flex: 1 0 0;
		min-width: 6.5em;
		font-size: 0.87em;
		line-height: 1.1;
		font-variant-numeric: tabular-nums;
	}
	/* The switch's words must fit in the buttons' height, or they push the rows down. */
	@container (width < 24.5em) {
		.toolbar {
			gap: 0.4em;
			padding-inline: 0.6em 0.35em;
		}
		.tally {
			min-width: 4.2em;
		}
	}
	.toolbar label {
		display: flex;
		align-items: center;
		gap: 0.45em;
		min-height: var(--_control);
		font-size: 0.87em;
		line-height: 1.15;
		cursor: pointer;
	}
	.toolbar input {
		flex: none;
		min-height: 0;
	}
	.toolbar div {
		display: flex;
	}
	.toolbar [aria-pressed='true'] {
		border-color: var(--_line);
		background: var(--_hover);
	}
	mark {
		border-radius: 0.15em;
		color: var(--_on-accent);
		background: color-mix(in srgb, var(--_accent) 65%, #fff);
	}
	[role='grid'] {
		border-top: 1px solid var(--_line);
		overflow-anchor: none;
	}
	.row {
		height: var(--_row);
		padding-inline-start: calc(0.75em - 4px);
		border-inline-start: 4px solid transparent;
		text-rendering: optimizeSpeed;
	}
	.title,
	.namesake {
		display: flex;
		align-items: center;
		gap: 0.35em;
		min-width: 0;
	}
	/* The name and its mark share the room evenly, until one has enough. */
	.namesake {
		display: grid;
		grid: auto / repeat(2, minmax(0, max-content));
	}
	/* A name takes a second line before it is cut. */
	.words {
		display: -webkit-box;
		min-width: 0;
		padding-block: 0.05em;
		overflow: clip;
		line-height: 1.1;
		overflow-wrap: break-word;
		-webkit-box-orient: vertical;
		-webkit-line-clamp: 2;
	}
	.which {
		color: var(--_muted);
		font-size: 0.85em;
		font-weight: 500;
	}
	.head {
		position: sticky;
		top: 0;
		z-index: 1;
		height: calc(var(--_control) + 1px);
		background: linear-gradient(var(--_tint) 0 0) var(--_paper);
	}
	.head > div {
		display: flex;
	}
	.head button {
		flex: 1;
		justify-content: start;
		gap: 0;
		max-width: none;
		width: 0;
		padding: 0;
		border: 0;
		border-radius: 0;
	}
	.head .number > *,
	.head .cost > * {
		justify-content: center;
		margin-inline: -0.3em;
	}
	.head .number {
		justify-content: center;
	}
	.head span,
	.head .icon {
		color: var(--_muted);
		font-size: 0.8em;
		font-weight: 600;
	}
	.cost {
		display: flex;
		flex: none;
		justify-content: center;
		min-width: 2.2em;
	}
	.short,
	.step .icon {
		overflow: visible;
	}
	.coin.blank {
		opacity: 0;
	}
	.table .cost {
		width: 2.7em;
	}
	/* A table that is asked for where it does not fit scrolls sideways, with its buttons in view. */
	.table.compact[role='grid'] {
		overflow-x: auto;
	}
	.table.compact > * {
		min-width: var(--_least);
	}
	/* Names get this much before any column grows. */
	.table .main {
		flex-basis: 14em;
		line-height: 1.1;
	}
	.table .main > :only-child .which {
		font-size: 0.8em;
		-webkit-line-clamp: 3;
	}
	/* The text that a search found runs on under the stats. */
	.table .detail {
		width: max(100%, 100cqw - 16em);
	}
	.found > .cell {
		margin-bottom: 1.05em;
	}
	.table .number {
		font-variant-numeric: tabular-nums;
		text-align: center;
	}
	.null {
		height: 1px;
		background: linear-gradient(var(--_line) 0 0) center / 0.5em no-repeat;
	}
	.null:not(.number) {
		background: none;
	}
	.table .stepper {
		justify-content: end;
		width: calc(2 * var(--_control) + 1.9em);
	}
	.table.compact .stepper {
		position: sticky;
		width: calc(var(--_control) + 2em);
		inset-inline-end: 0;
		align-self: stretch;
		background: var(--_paper);
	}
	.table.compact .head .stepper {
		background: inherit;
	}
	.table.compact [aria-selected='true'] .stepper {
		background: linear-gradient(var(--_chosen) 0 0) var(--_paper);
	}
	.limited .count {
		padding-inline: 0.2em;
		font-size: 0.85em;
	}
	.stats {
		max-width: 45%;
	}
	.count.none,
	.step[aria-disabled='true']:not(:last-child) {
		visibility: hidden;
	}
	/* A table's stepper has a set width, so what is unseen there need not be laid out. */
	.table .count.none,
	.table .unheld > .stepper > .step:not(:last-child) {
		display: none;
	}
	.detail {
		color: var(--_muted);
		font-size: 0.82em;
	}
	/* It has only the room that the name leaves. */
	span.detail {
		flex: 1 1 0;
	}
	.stat {
		margin-inline-end: 0.4em;
	}
	.list.compact .stepper {
		position: relative;
	}
	.list.compact .count {
		position: absolute;
		inset-block-start: -0.3em;
		inset-inline-start: -0.7em;
		min-width: 1.6em;
		padding: 0.1em 0.3em;
		border-radius: 1em;
		color: var(--_on-accent);
		background: var(--_accent);
		font-size: 0.8em;
		pointer-events: none;
	}
	.empty {
		flex: 1;
		border-top: 1px solid var(--_line);
	}
`;
