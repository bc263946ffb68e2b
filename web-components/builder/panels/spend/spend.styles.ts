import { css } from 'lit';

export const styles = css`
	.total,
	.top,
	li {
		display: flex;
		align-items: center;
		gap: 0.6em;
	}
	.total b {
		font-size: 1.25em;
		font-variant-numeric: tabular-nums;
	}
	.margin {
		padding: 0.15em 0.7em;
		border-radius: 1em;
		background: var(--_chosen);
		font-weight: 600;
	}
	[role='status'] {
		display: grid;
		gap: 0.4em;
	}
	.alone {
		padding: 1.25em 1em;
		border-radius: var(--_radius);
		background: var(--_tint);
		text-align: center;
	}
	.alone > :first-child {
		font-weight: 600;
	}
	.way {
		overflow: hidden;
		border: 1px solid var(--_line);
		border-radius: var(--_radius);
	}
	.top {
		padding-block: 0.35em;
		padding-inline: 0.75em 0.35em;
		border-bottom: 1px solid var(--_line);
		background: var(--_tint);
	}
	.top button {
		margin-inline-start: auto;
	}
	h4 {
		margin: 0;
		padding: 0.6em 0.87em 0;
		font-size: 0.87em;
	}
	h4 span {
		font-weight: 400;
	}
	ul {
		padding: 0.4em 0.75em;
		columns: 11.5em;
		column-gap: 1.5em;
		column-rule: 1px solid var(--_line);
	}
	li {
		position: relative;
		gap: 0.45em;
		padding-block: 0.15em;
		break-inside: avoid;
	}
	li b {
		min-width: 1.1em;
		font-variant-numeric: tabular-nums;
		white-space: nowrap;
	}
	/* A Latin name would start at the left, far from its count. */
	.main:dir(rtl) {
		text-align: right;
	}
	.coin {
		font-size: 0.8em;
	}
	.others {
		justify-self: center;
	}
`;
