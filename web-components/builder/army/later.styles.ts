import { css } from 'lit';
import { oneLineStyles } from './messages.styles.ts';

const messageStyles = css`
	.fault .icon {
		vertical-align: -0.2em;
	}
	.messages {
		display: flex;
		flex-wrap: wrap;
	}
	.message {
		display: flex;
		flex: 1 1 100%;
		align-items: start;
		min-width: 0;
		background: var(--_tint);
		box-shadow: inset 0 1px var(--_line);
		font-size: 0.87em;
	}
	.notice {
		background: var(--_chosen);
	}
	.message > :first-child {
		flex: 1;
		min-width: 0;
	}
`;

/** A shared army shows its warnings in the same way. */
export const warningStyles = css`
	.warnings {
		display: grid;
		gap: 0.4em;
		padding: 0.55em 0.9em;
		background: color-mix(in srgb, var(--_danger) 7%, transparent);
		overflow-wrap: anywhere;
	}
	.warnings li {
		display: flex;
		gap: 0.5em;
	}
	.warnings .icon {
		margin-top: 0.1em;
		color: var(--_danger);
	}
	.warnings summary {
		display: list-item;
		min-height: 0;
		padding: 0.2em 0;
		font-weight: 600;
		cursor: pointer;
	}
`;

const styles = css`
	.section {
		position: sticky;
		top: 0;
		z-index: 1;
		border-bottom: 1px solid var(--_line);
		background: linear-gradient(var(--_tint) 0 0) var(--_paper);
		font-size: 0.87em;
		font-weight: 650;
	}
	:is(.section, .type) > div {
		display: flex;
		align-items: center;
		gap: 0.6em;
		min-height: 2.2em;
		padding-inline: 0.9em;
	}
	.type {
		border-bottom: 1px solid var(--_line);
		font-size: 0.87em;
	}
	.type span {
		flex: none;
	}
	.type b,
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
	.emblem {
		flex: none;
		margin-inline: auto -0.6em;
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
	.totals {
		display: flex;
		flex-wrap: wrap;
		gap: 0 1.1em;
		font-size: 0.87em;
	}
	.message .buttons button {
		padding-inline: 0.4em;
		text-decoration: underline;
	}
	.message > :not([open]) + .buttons > :not(:last-child) {
		display: none;
	}
	.message:has([open]) {
		flex-wrap: wrap;
	}
	[open] + .buttons {
		order: 1;
		width: 100%;
		padding-inline: 0.5em;
	}
	.report {
		padding-inline: 0.9em 0.3em;
		font-weight: inherit;
		text-align: start;
	}
	/* With no height to spare, they share one line. */
	@container (height < 28em) {
		.message:not(:has([open])) {
			flex-basis: 6em;
		}
		.message:not(:only-child) > details:not([open]) + .buttons {
			display: none;
		}
	}
	.broken {
		background: color-mix(in srgb, var(--_danger) 7%, transparent);
	}
	.broken [open] .first {
		display: none;
	}
	/* The list takes what five rows and the controls leave, and scrolls within that. */
	.broken .warnings {
		max-height: max(4.5em, 100cqh - 9 * var(--_control) - 15em);
		padding-top: 0;
		overflow: auto;
		background: none;
		scrollbar-width: thin;
	}
	@container (height < 44em) {
		.broken .warnings {
			max-height: max(4.5em, 100cqh - 41.5em);
		}
	}
	/* A third line would cost the fifth row, and the title already says that this is a draft. */
	@container (height < 33em) {
		.draft:nth-last-child(3):not(:has(.danger)) {
			display: none;
		}
	}
	/* Where even that is too much, it borrows the place of the controls. */
	@container (height < 40em) {
		.broken .warnings {
			max-height: max(4.5em, 100cqh - 35em);
		}
		.foot:has(.broken [open]) :is(.tools, .notice, .draft) {
			display: none;
		}
	}
	@container (height < 28em) {
		.foot:has(.broken [open]) > .counter {
			display: none;
		}
	}
`;

/** For the parts of the army that come with the rules' code, and so are not in the first bundle. */
export const laterStyles = [oneLineStyles, messageStyles, warningStyles, styles];
