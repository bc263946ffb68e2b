import { css } from 'lit';

/** Layout only: buttons, colours and type are those of the product around it. */
export const styles = css`
	kb-keep {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.8em;
		max-width: 30em;
	}
	kb-keep > p:empty {
		position: absolute;
	}
	kb-keep [tabindex='-1'] {
		outline: none;
	}
	.keep-box {
		border: 1px solid color-mix(in srgb, currentColor 18%, transparent);
		border-radius: 0.6em;
		background: color-mix(in srgb, currentColor 4%, transparent);
	}
	.keep-row {
		display: flex;
		align-items: center;
		gap: 0.7em;
		min-height: 48px;
		padding: 0.45em 0.8em;
	}
	.keep-row + .keep-row {
		border-top: 1px solid color-mix(in srgb, currentColor 12%, transparent);
	}
	label.keep-row {
		cursor: pointer;
	}
	.keep-row > :is(input, .icon) {
		flex: none;
		width: 1.25em;
		height: 1.25em;
		min-height: 0;
		margin: 0;
	}
	.keep-row > div {
		flex: 1;
		min-width: 0;
	}
	.keep-row small {
		display: block;
	}
	.keep-row > span {
		font-variant-numeric: tabular-nums;
		white-space: nowrap;
	}
	.keep-row progress {
		display: block;
		width: 100%;
		margin-block: 0.3em;
		accent-color: var(--_accent, currentColor);
	}
`;
