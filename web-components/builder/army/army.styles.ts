import { css } from 'lit';

export const styles = css`
	:host {
		display: flex;
		flex-direction: column;
		min-height: 0;
	}
	.top,
	.options,
	.draft,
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
	.options {
		gap: 0.4em;
		padding: 0 0.85em 0.6em;
		border-bottom: 1px solid var(--_line);
		font-size: 0.87em;
	}
	.size {
		margin-inline-start: auto;
		white-space: nowrap;
	}
	select {
		min-width: 0;
		max-width: 10.5em;
		border-color: var(--_line);
	}
	.draft {
		justify-content: space-between;
		min-height: var(--_control);
		padding-inline: 0.85em 0.3em;
		background: var(--_tint);
		font-size: 0.87em;
		overflow-wrap: anywhere;
	}
	.draft:has(.danger) {
		flex-wrap: wrap;
		gap: 0.4em 0.6em;
		padding-block: 0.5em;
	}
	.draft .danger {
		flex: 1 1 8em;
	}
	.fault .icon {
		vertical-align: -0.2em;
	}
	[role='grid'] {
		display: flex;
		flex: 1 0 3em;
		flex-direction: column;
	}
	.section {
		position: sticky;
		top: 0;
		z-index: 1;
		border-bottom: 1px solid var(--_line);
		background: linear-gradient(var(--_tint) 0 0) var(--_paper);
		font-size: 0.87em;
		font-weight: 650;
	}
	.section > div {
		display: flex;
		align-items: center;
		gap: 0.6em;
		min-height: 2.2em;
		padding-inline: 0.9em;
	}
	.section .cut {
		margin-inline-end: auto;
	}
	.section button {
		min-height: max(var(--_control) - 8px, 4 * var(--_control) - 132px);
		margin-block: 0.3em;
	}
	.section ~ .row {
		scroll-margin-top: 3em;
	}
	.reading {
		font-weight: 650;
		font-variant-numeric: tabular-nums;
		white-space: nowrap;
	}
	.move {
		color: var(--_muted);
	}
	/* A mouse finds it on the row that it points at, and on those that could be the leader. */
	@media not (any-pointer: coarse) {
		.move {
			opacity: 0;
		}
		.leaderless .leads,
		:is(.row:hover, [aria-selected='true']) .move {
			opacity: 1;
		}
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
		flex: 1;
	}
	.notice {
		display: flex;
		align-items: start;
		min-height: 3em;
		max-height: 55%;
		overflow: auto;
		scrollbar-width: thin;
		margin: 0.4em;
		border-radius: calc(var(--_radius) * 0.7);
		background: var(--_chosen);
		font-size: 0.87em;
		overflow-wrap: anywhere;
	}
	.notice-body > p {
		flex: 1 1 9em;
	}
	.notice-body {
		display: flex;
		flex: 1;
		flex-wrap: wrap;
		align-items: center;
		gap: 0.5em;
		min-width: 0;
		padding-block: 0.5em;
		padding-inline: 0.6em 0.25em;
	}
	.notice:has(.report) {
		flex: none;
	}
	.notice-body:has(.report) {
		gap: 0.2em;
		padding: 0.25em;
	}
	.report {
		flex: 1 1 12em;
		justify-content: start;
		padding: 0.1em 0.35em;
		font-weight: inherit;
		text-align: start;
		white-space: normal;
	}
	.report b {
		display: flex;
		align-items: center;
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
		padding: 0.5em 0.9em;
		border-top: 1px solid var(--_line);
		border-radius: 0 0 var(--_radius) var(--_radius);
		background: linear-gradient(var(--_tint) 0 0) var(--_paper);
	}
	/* Where the tabs show the figure, nothing else may be left. */
	.counter:not(:has(.totals, .rest:not([hidden]))) {
		display: var(--_bare-counter, block);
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
	.totals {
		display: flex;
		flex-wrap: wrap;
		gap: 0 1.1em;
		font-size: 0.87em;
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

/** A shared army shows its warnings in the same way. */
export const warningStyles = css`
	.warnings {
		display: grid;
		flex: 0 1 auto;
		gap: 0.4em;
		min-height: 2.4em;
		max-height: 9em;
		padding: 0.55em 0.85em;
		overflow: auto;
		border-top: 1px solid var(--_line);
		background: color-mix(in srgb, var(--_danger) 7%, transparent);
		font-size: 0.87em;
		overflow-wrap: anywhere;
		scrollbar-width: thin;
	}
	.warnings li {
		display: flex;
		gap: 0.5em;
	}
	.warnings .icon {
		margin-top: 0.1em;
		color: var(--_danger);
	}
	.warnings details {
		display: inline;
	}
	.warnings details[open] {
		display: block;
	}
	summary {
		font-weight: 600;
		cursor: pointer;
	}
	.folded > summary {
		padding: 0.5em 0.95em;
		border-top: 1px solid var(--_line);
		background: color-mix(in srgb, var(--_danger) 7%, transparent);
		font-size: 0.87em;
	}
	.folded .warnings {
		max-height: min(7.5em, 15svh);
		padding-top: 0;
		border: 0;
	}
`;
