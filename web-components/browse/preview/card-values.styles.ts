import { css } from 'lit';

/** All follows the host's text colour, so it reads in any theme. */
export const cardValuesStyles = css`
	.values {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.5em;
		font-size: 0.9em;
		line-height: 1.35;
		overflow-wrap: anywhere;
	}
	.values-name {
		font-size: 1.15em;
	}
	.values :is(dl, dd) {
		margin: 0;
	}
	.values dl,
	.values dl > div {
		display: flex;
		flex-wrap: wrap;
		align-items: baseline;
		gap: 0.3em;
	}
	.values dt {
		color: color-mix(in srgb, currentColor 78%, transparent);
		font-size: 0.88em;
	}
	.values-stats > div {
		padding: 0.1em 0.5em;
		border-radius: 0.45em;
		background: color-mix(in srgb, currentColor 8%, transparent);
	}
	.values-number dt + dd {
		font-weight: 700;
	}
	.values .values-kinds {
		gap: 0.15em 0.9em;
	}
	.values :is(.values-texts, .values-changed) > div {
		flex: 100%;
		gap: 0 0.4em;
		min-width: 0;
	}
	.values dt + dd {
		white-space: pre-line;
	}
	.values-main > :first-child dt {
		position: absolute;
		clip-path: inset(50%);
	}
	.values .face-rich {
		white-space: normal;
	}
	.values-changed > div {
		padding: 0.25em 0.55em;
		border-inline-start: 3px solid var(--kb-accent, #e6b53c);
		border-radius: 0.3em;
		background: color-mix(in srgb, var(--kb-accent, #e6b53c) 20%, transparent);
	}
	.values .values-old {
		margin-inline-start: auto;
		font-size: 0.88em;
	}
	.values-old .icon {
		width: 1.15em;
		height: 1.15em;
		margin-inline-end: 0.3em;
		fill: none;
		stroke: currentColor;
		stroke-width: 2;
		stroke-linecap: round;
		stroke-linejoin: round;
		vertical-align: -0.2em;
	}
`;
