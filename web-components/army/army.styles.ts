import { css } from 'lit';

export const styles = css`
	:host {
		display: flex;
		flex-direction: column;
		min-height: 0;
	}
	.top {
		display: flex;
		align-items: center;
		gap: 0.6em;
		padding: 0.75em;
		border-bottom: 1px solid var(--_line);
	}
	.size {
		flex: 1;
		font-size: 0.87em;
		white-space: nowrap;
	}
	select {
		min-width: 0;
		max-width: 9.5em;
		border-color: var(--_line);
	}
	[role='grid'] {
		flex: 1 0 6em;
	}
	.row {
		min-height: max(var(--_control) + 8px, 2.95em);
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
	.vacant {
		display: grid;
		height: 100%;
	}
	.notice {
		display: flex;
		align-items: start;
		min-height: 3em;
		max-height: 55%;
		overflow: auto;
		scrollbar-width: thin;
		margin: 0.5em;
		border-radius: calc(var(--_radius) * 0.7);
		background: var(--_chosen);
		font-size: 0.93em;
		overflow-wrap: anywhere;
	}
	.notice-body {
		display: flex;
		flex: 1;
		flex-direction: column;
		gap: 0.5em;
		min-width: 0;
		padding-block: 0.6em;
		padding-inline: 0.75em 0;
	}
	.unknown {
		display: grid;
		gap: 0.7em;
	}
	.unknown .buttons {
		margin-top: 0.25em;
	}
	.tools {
		display: flex;
		flex-wrap: wrap;
		padding: 0.25em;
		border-top: 1px solid var(--_line);
	}
	.tools button {
		flex: 1 0 auto;
		padding-inline: 0.4em;
	}
	/* The builder's foot is often below the fold; the counter waits at the window's edge. */
	.counter {
		position: sticky;
		bottom: 0;
		padding: 0.6em 0.9em 0.85em;
		border-top: 1px solid var(--_line);
		border-radius: 0 0 var(--_radius) var(--_radius);
		background: linear-gradient(var(--_tint) 0 0) var(--_paper);
	}
	.counter p {
		display: flex;
		align-items: baseline;
		gap: 0.5em;
		white-space: nowrap;
	}
	.unit {
		font-weight: 600;
	}
	.figure {
		font-size: 1.5em;
		font-weight: 700;
		font-variant-numeric: tabular-nums;
	}
	.margin {
		margin-inline-start: auto;
		color: var(--_muted);
	}
	.gauge {
		height: 0.45em;
		margin-top: 0.35em;
		overflow: hidden;
		border-radius: 1em;
		background: var(--_line);
	}
	.gauge div {
		height: 100%;
		background: var(--_accent);
	}
	.over :is(.figure, .margin) {
		color: var(--_danger);
		font-weight: 700;
	}
	.over .gauge div {
		background: var(--_danger);
	}
	@media (prefers-reduced-motion: no-preference) {
		.gauge div {
			transition: width 0.15s;
		}
	}
`;
