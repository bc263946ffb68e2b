import { css } from 'lit';

export const styles = css`
	.top {
		flex-wrap: nowrap;
		justify-content: space-between;
	}
	.groups {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.5em;
	}
	.groups > li {
		overflow: hidden;
		border: 1px solid var(--_line);
		border-radius: var(--_radius);
	}
	.drafts > li {
		border-top: 1px solid var(--_line);
	}
	.drafts .open > .icon {
		align-self: start;
		margin-top: 0.05em;
		color: var(--_muted);
	}
	.icon:dir(rtl) {
		scale: -1 1;
	}
	.army {
		display: grid;
		grid-template-columns: minmax(0, 1fr) auto;
		align-items: center;
		padding-inline-end: 0.35em;
	}
	.army:has([aria-current='true']) {
		background: var(--_chosen);
	}
	.open {
		justify-content: start;
		gap: 0.5em;
		padding: 0.55em 0.75em;
		text-align: start;
	}
	.summary {
		display: grid;
		justify-items: start;
		min-width: 0;
		font-weight: 400;
		unicode-bidi: normal;
	}
	.named {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 0 0.7em;
		unicode-bidi: normal;
	}
	.title {
		font-weight: 650;
	}
	.facts {
		display: flex;
		flex-wrap: wrap;
		gap: 0 0.9em;
		font-size: 0.87em;
		unicode-bidi: normal;
	}
	.mark {
		font-size: 0.87em;
		font-weight: 600;
	}
	.toggle .icon {
		stroke-width: 3;
	}
	.actions {
		grid-column: 1 / -1;
		padding-block: 0 0.65em;
		padding-inline: 0.75em 0;
		font-size: 0.9em;
	}
	@media (width < 28em) {
		.actions:has(> :nth-child(4)) button {
			flex: 1 1 40%;
		}
	}
	.undo,
	details li {
		display: flex;
		align-items: center;
		justify-content: space-between;
		gap: 0.6em;
		padding-block: 0.4em;
	}
	.undo {
		padding-inline: 0.75em 0.4em;
		background: var(--_tint);
	}
	summary {
		padding-block: calc((var(--_control) - 1lh) / 2);
		font-weight: 550;
		cursor: pointer;
	}
	.backup {
		display: grid;
		padding-top: 0.8em;
		border-top: 1px solid var(--_line);
	}
	.question {
		display: grid;
		gap: 0.5em;
		padding: 0.75em;
		border-radius: var(--_radius);
		background: var(--_tint);
	}
	.question ul {
		padding-inline-start: 1.2em;
		list-style: disc;
	}
	.who {
		display: flex;
		flex-wrap: wrap;
		justify-content: space-between;
		gap: 0 1em;
	}
	a {
		display: block;
		width: fit-content;
		color: inherit;
	}
	.account,
	.backup > .muted {
		font-size: 0.9em;
	}
	.backup .buttons {
		margin-top: 0.6em;
	}
	.outcome {
		margin-top: 0.5em;
	}
	@media (forced-colors: active) {
		.army:has([aria-current='true']) {
			border-inline-start: 4px solid Highlight;
		}
	}
`;
