import { css } from 'lit';

export const tileStyles = css`
	.tiles {
		display: grid;
		grid-template: minmax(0, 1fr) / repeat(var(--_across), minmax(0, 1fr));
		height: var(--_row);
		padding-inline: 0.35em;
	}
	.tile {
		position: relative;
		display: grid;
		grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
		gap: 0.15em;
		padding: 0.6em 0.4em 0.3em;
		border-radius: var(--_radius);
		cursor: default;
		touch-action: manipulation;
		-webkit-user-select: none;
		user-select: none;
	}
	.tile[aria-selected='true'] {
		background: var(--_chosen);
	}
	.tile .title {
		height: 2.3em;
	}
	.tile .name {
		font-size: 0.92em;
	}
	.art {
		position: relative;
		margin-bottom: 0.15em;
	}
	.art > * {
		position: absolute;
		width: 100%;
		height: 100%;
		border-radius: 0.5em;
		object-fit: contain;
	}
	/* Landscape art among upright cards. */
	.art > .turned {
		top: 50%;
		left: 50%;
		width: calc(100% * 88 / 63);
		height: calc(100% * 63 / 88);
		transform: translate(-50%, -50%) rotate(-90deg);
	}
	.waiting {
		opacity: 0;
	}
	.drawn {
		display: grid;
		grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
		gap: 0.5em;
		padding: 0.6em;
		border: 0.2em solid #15130f;
		color: var(--_ink);
		background: var(--_frame);
		font-size: 0.8em;
		text-align: center;
	}
	.drawn p {
		align-content: safe center;
		padding: 0.5em;
		overflow: hidden;
		border-radius: 0.4em;
		color: #261f12;
		background: #f6efdc;
		font-family: Georgia, serif;
		overflow-wrap: anywhere;
	}
	.foot {
		display: flex;
		align-items: center;
	}
	.foot .stepper {
		margin-inline-start: auto;
	}
	.grid:not(.limited) .tile:has(.count:not(.none)) .art > :not(.printing) {
		box-shadow: 0 0 0 3px var(--_accent);
	}
`;
