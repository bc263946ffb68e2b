import { css } from 'lit';

export const styles = css`
	.sides {
		display: grid;
		grid-template-columns: repeat(2, minmax(0, 1fr));
		gap: 0.6em;
	}
	.side {
		padding: 0.6em;
		border: 1px solid var(--_line);
		border-radius: var(--_radius);
		background: var(--_tint);
	}
	select {
		width: 100%;
		font-weight: 600;
	}
	.standing,
	.facts {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 0 0.9em;
	}
	.standing {
		justify-content: space-between;
		margin-top: 0.45em;
	}
	.total b {
		font-size: 1.25em;
		font-variant-numeric: tabular-nums;
	}
	.facts,
	details {
		font-size: 0.87em;
	}
	summary {
		padding-block: 0.4em;
		font-weight: 600;
		cursor: pointer;
	}
	details li + li {
		margin-top: 0.4em;
	}
	.outcome {
		margin-block: 0.8em 0.1em;
		font-weight: 600;
	}
	table {
		width: 100%;
		border-spacing: 0;
		table-layout: fixed;
	}
	th,
	td {
		padding: 0;
		font-weight: 400;
		text-align: center;
	}
	th:first-child {
		text-align: start;
	}
	thead th {
		position: sticky;
		top: 0;
		z-index: 1;
		padding: 0.4em;
		color: var(--_muted);
		background: var(--_paper);
		font-size: 0.87em;
		line-height: 1.2;
		vertical-align: bottom;
	}
	thead th + th {
		width: 25%;
		padding-inline: 0.1em;
	}
	thead bdi {
		display: -webkit-box;
		overflow: hidden;
		overflow-wrap: normal;
		text-overflow: ellipsis;
		-webkit-box-orient: vertical;
		-webkit-line-clamp: 3;
	}
	.group th {
		padding: 0.45em 0.5em;
		border-radius: calc(var(--_radius) * 0.6);
		background: var(--_hover);
		font-weight: 650;
	}
	.group .muted {
		margin-inline-start: 0.4em;
		font-size: 0.87em;
		font-weight: 400;
		white-space: nowrap;
	}
	tbody tr:not(.group, :last-child) > * {
		border-bottom: 1px solid color-mix(in srgb, var(--_line) 55%, transparent);
	}
	tr:has([aria-current='true']) {
		background: var(--_chosen);
	}
	th button {
		justify-content: start;
		gap: 0.6em;
		width: 100%;
		padding: 0.2em 0.4em;
		text-align: start;
		scroll-margin-top: 4em;
	}
	th small {
		display: block;
	}
	td {
		font-variant-numeric: tabular-nums;
		line-height: 1.15;
	}
	@media (forced-colors: active) {
		tr:has([aria-current='true']) {
			outline: 2px solid Highlight;
		}
	}
`;
