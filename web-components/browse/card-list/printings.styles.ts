import { css } from 'lit';

export const styles = css`
	.table .main {
		flex-basis: 20em;
	}
	.printing {
		position: relative;
		display: flex;
		flex: none;
		align-items: center;
		align-self: center;
		max-width: min(45%, 12em);
		padding: 0.25em 0.55em;
		border: 1px solid var(--_line);
		border-radius: 1em;
		font-size: 0.8em;
		line-height: 1.25;
	}
	.choice {
		padding-inline-end: 0.25em;
		border-color: var(--_edge);
	}
	/* The browser's own menu, unseen, and tall enough for a finger. */
	.choice select {
		position: absolute;
		inset: calc(50% - var(--_control) / 2) 0 auto;
		width: 100%;
		height: var(--_control);
		padding: 0;
		opacity: 0;
	}
	.choice:has(:focus-visible) {
		outline: 2px solid;
	}
	.art > .printing {
		position: absolute;
		inset: auto 0 0.9em;
		width: fit-content;
		max-width: 90%;
		height: auto;
		margin-inline: auto;
		border-radius: 1em;
		background: var(--_paper);
	}
`;
