import { css } from 'lit';

export const styles = css`
	:host {
		display: flex;
		flex-direction: column;
		/* The rows must never size the list, or it would render them all. */
		contain: strict;
	}
	.tally {
		padding: 0 0.9em 0.5em;
		font-size: 0.87em;
		font-variant-numeric: tabular-nums;
	}
	[role='grid'] {
		border-top: 1px solid var(--_line);
		overflow-anchor: none;
	}
	.row {
		height: var(--_row);
	}
	.head {
		position: sticky;
		top: 0;
		z-index: 1;
		height: 2.2em;
		background: linear-gradient(var(--_tint) 0 0) var(--_paper);
	}
	.head span {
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
	.head .cost span {
		overflow: hidden;
		text-overflow: ellipsis;
	}
	.head .cost {
		justify-content: safe center;
		width: 2.2em;
		overflow: hidden;
		white-space: nowrap;
	}
	.table .number {
		font-variant-numeric: tabular-nums;
		text-align: center;
	}
	.null {
		color: var(--_muted);
		font-weight: 300;
	}
	.table .stepper {
		justify-content: end;
		width: calc(2 * var(--_control) + 1.9em);
	}
	.count.none,
	.step[aria-disabled='true']:not(:last-child) {
		visibility: hidden;
	}
	.detail {
		color: var(--_muted);
		font-size: 0.82em;
	}
	span.detail {
		margin-inline-start: 0.3em;
	}
	.stat {
		margin-inline-end: 0.4em;
	}
	.compact .stepper {
		position: relative;
	}
	.compact .count {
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
