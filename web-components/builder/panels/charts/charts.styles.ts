import { css } from 'lit';

export const styles = css`
	dl {
		display: flex;
		gap: 0.5em;
		margin: 0;
	}
	dl > div {
		display: grid;
		flex: 1;
		align-content: space-between;
		padding: 0.5em 0.7em;
		border-radius: var(--_radius);
		background: var(--_tint);
	}
	dt,
	thead,
	summary {
		font-size: 0.87em;
	}
	dd {
		margin: 0;
		font-size: 1.4em;
		font-weight: 700;
	}
	section {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.45em;
	}
	.curve {
		display: flex;
		font-size: 0.8em;
		text-align: center;
	}
	.column {
		flex: 1;
		min-width: 0;
	}
	.plot {
		display: grid;
		align-content: end;
		justify-items: center;
		height: 10.5em;
		margin-bottom: 0.25em;
		border-bottom: 1px solid var(--_edge);
		white-space: nowrap;
	}
	.bar {
		width: min(78%, 3.5em);
		height: calc(var(--_share) * 9em);
		border-radius: 4px 4px 0 0;
		background: var(--_accent);
		box-shadow: inset 0 0 0 1px #0003;
	}
	.column:not(.other) + .other {
		margin-inline-start: 0.75em;
	}
	.other .bar {
		background: var(--_edge);
		box-shadow: none;
	}
	summary {
		width: fit-content;
		padding: calc(var(--_control) / 2 - 0.9em) 0.2em;
		cursor: pointer;
	}
	.stack {
		display: flex;
		gap: 2px;
		height: 1.1em;
	}
	/* The outline keeps a white part on a white page, and a black one on a dark page. */
	.stack i {
		border: 1px solid color-mix(in srgb, currentColor 60%, transparent);
		border-radius: 3px;
	}
	th .look {
		margin-inline-end: 0.45em;
	}
	table {
		width: 100%;
		border-collapse: collapse;
		font-variant-numeric: tabular-nums;
	}
	thead {
		color: var(--_muted);
	}
	th,
	td {
		padding: 0.25em 0;
		font-weight: 400;
		text-align: start;
	}
	tr > :not(:first-child) {
		width: 20%;
		text-align: end;
	}
	tbody tr {
		border-top: 1px solid color-mix(in srgb, var(--_line) 55%, transparent);
	}
	i,
	.bar {
		forced-color-adjust: none;
	}
`;
