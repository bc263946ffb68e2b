import { css } from 'lit';

export const styles = css`
	/* A dialog that grew would move the buttons from under the pointer. */
	:host {
		align-content: start;
		min-height: min(100dvh - 7em, 54em);
	}
	.empty {
		min-height: inherit;
	}
	.piles {
		display: flex;
		flex-wrap: wrap;
		gap: 0.4em;
	}
	.piles button {
		flex: 1 1 auto;
	}
	[aria-pressed='true'] {
		border-color: var(--_edge);
		background: var(--_chosen);
		font-weight: 700;
	}
	.left {
		margin-inline-start: auto;
	}
	.hand {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(5.9em, 1fr));
		gap: 0.45em;
	}
	.hand li {
		position: relative;
		display: flex;
		flex-direction: column;
		justify-content: space-between;
		gap: 0.3em;
		min-height: 5.5em;
		padding: 0.45em;
		overflow: hidden;
		border: 1px solid var(--_frame);
		border-top-width: 0.4em;
		border-radius: calc(var(--_radius) * 0.7);
		background: color-mix(in srgb, var(--_frame) 10%, transparent);
	}
	.hand .pictured {
		border: 0;
		aspect-ratio: 63 / 88;
	}
	.later:last-child {
		outline: 2px solid var(--_accent);
		outline-offset: 1px;
	}
	.name {
		font-size: 0.85em;
		line-height: 1.2;
	}
	small {
		font-size: 0.75em;
		line-height: 1.2;
	}
	.coin {
		align-self: end;
		font-size: 0.75em;
	}
	img {
		position: absolute;
		inset: 0;
		width: 100%;
		height: 100%;
		object-fit: contain;
		background: var(--_paper);
	}
	section {
		position: relative;
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.6em;
		padding-top: 0.9em;
		border-top: 1px solid var(--_line);
	}
	.question {
		display: grid;
		grid-template-columns: repeat(2, minmax(0, 1fr));
		align-items: end;
		gap: 0.6em;
	}
	label {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.2em;
	}
	.wide {
		grid-column: 1 / -1;
	}
	table {
		width: 100%;
		border-collapse: collapse;
		font-variant-numeric: tabular-nums;
	}
	th {
		width: 1%;
		padding-block: 0.2em;
		padding-inline: 0 0.8em;
		font-weight: inherit;
		text-align: start;
		white-space: nowrap;
	}
	.asked {
		font-weight: 700;
	}
	.chance {
		display: flex;
		align-items: center;
		gap: 0.6em;
	}
	.chance span {
		min-width: 3.4em;
		text-align: end;
		white-space: nowrap;
	}
	i {
		flex: 1;
		height: 0.7em;
		overflow: hidden;
		border-radius: 0.35em;
		background: var(--_hover);
		forced-color-adjust: none;
	}
	i::before {
		display: block;
		width: calc(var(--_share) * 100%);
		height: 100%;
		background: var(--_accent);
		content: '';
	}
`;
