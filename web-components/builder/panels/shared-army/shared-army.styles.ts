import { css } from 'lit';

export const styles = css`
	header {
		display: flex;
		align-items: center;
		justify-content: space-between;
		gap: 1em;
	}
	header h3 {
		font-size: 1.25em;
	}
	.total {
		flex: none;
		text-align: end;
	}
	.total b {
		font-size: 1.25em;
		font-variant-numeric: tabular-nums;
	}
	.total > * {
		display: block;
	}
	.lines {
		position: relative;
		max-height: max(9em, 100dvh - 24em);
		overflow-y: auto;
		border: 1px solid var(--_line);
		border-radius: var(--_radius);
	}
	.lines.short {
		max-height: max(9em, 100dvh - 33em);
	}
	:host > :is(.warnings, .folded) {
		border-radius: var(--_radius);
		overflow: hidden auto;
	}
	:host > .warnings,
	.folded > summary {
		border: 0;
	}
	.totals {
		display: flex;
		flex-wrap: wrap;
		gap: 0 1.1em;
	}
	.reading {
		font-weight: 650;
	}
	h4 {
		position: sticky;
		top: 0;
		z-index: 1;
		display: flex;
		justify-content: space-between;
		margin: 0;
		padding: 0.4em 0.9em;
		background: linear-gradient(var(--_tint) 0 0) var(--_paper);
		font-size: 0.87em;
	}
	.row {
		min-height: 2.6em;
		padding: 0.3em 0.75em;
		-webkit-user-select: text;
		user-select: text;
	}
	.row:last-child {
		border: 0;
	}
	.row small {
		display: block;
	}
	.changed {
		background: var(--_chosen);
	}
`;
