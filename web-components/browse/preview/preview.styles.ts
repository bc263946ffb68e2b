import { css } from 'lit';

export const styles = css`
	:host {
		display: flex;
		flex-direction: column;
		min-height: 0;
	}
	.frame {
		display: flex;
		flex: 1 1 auto;
		flex-direction: column;
		grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1fr);
		gap: 0.6em;
		min-height: 0;
	}
	.stage {
		container: stage / size;
		position: relative;
		flex: 0 1 auto;
		width: 100%;
		min-height: 0;
		aspect-ratio: var(--_shape, 63 / 88);
		overflow: hidden auto;
		border-radius: var(--_radius);
		scrollbar-width: thin;
	}
	.card {
		width: min(100cqw, 100cqh * var(--_shape, 63 / 88));
		margin-inline: auto;
	}
	.card:has(.face) {
		min-width: min(100cqw, 16em);
	}
	/* A drawn card with much to say grows downwards where there is room. */
	:host(:not(.cramped)) .stage:has(.face) {
		container-type: inline-size;
		aspect-ratio: auto;
	}
	.art {
		grid-area: 1 / 1 / var(--_art-end, 2);
		max-height: 100%;
		overflow: visible;
	}
	/* The values give way first and then scroll, so that the art keeps its size from card to card. */
	.today {
		grid-area: 1 / 2;
		position: relative;
		flex: 0 10000 auto;
		min-height: 9em;
		overflow: hidden auto;
		scrollbar-width: thin;
	}
	.vacant {
		display: flex;
		flex: 1 1 auto;
		flex-direction: column;
		align-items: center;
		justify-content: center;
		gap: 0.2em;
		padding: 0.5em 1em;
		overflow: hidden;
		background: radial-gradient(circle closest-side, var(--_chosen), transparent), var(--_tint);
		text-align: center;
	}
	.fan {
		display: grid;
		width: min(54cqw, 38cqh);
		margin-bottom: min(2.5em, 8cqh);
	}
	.fan i {
		position: relative;
		display: grid;
		grid-area: 1 / 1;
		place-items: center;
		aspect-ratio: 63 / 88;
		border-radius: 6% / 4.3%;
		outline: 1px solid;
		outline-offset: -0.5em;
		color: var(--_accent);
		background: repeating-conic-gradient(from 45deg, #1d2438 0 25%, #232c45 0 50%) center / 1em 1em;
		box-shadow: 0 2px 10px #0006;
		transform-origin: 50% 110%;
		isolation: isolate;
	}
	.fan i:first-child {
		rotate: -13deg;
	}
	.fan i:nth-child(2) {
		rotate: 13deg;
	}
	/* The game's own card back, if it has one that loads. */
	.fan i::after {
		position: absolute;
		inset: 0;
		z-index: 1;
		border-radius: inherit;
		background: var(--_back, none) center / cover;
		content: '';
	}
	.fan .icon {
		width: 45%;
		height: auto;
		stroke-width: 1;
	}
	img {
		display: block;
		width: 100%;
		max-height: 100cqh;
		border-radius: 4.5% / 3.2%;
		object-fit: contain;
	}
	.landscape img {
		border-radius: 3.2% / 4.5%;
	}
	.frame:has(.landscape) {
		grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
	}
	.two-faced {
		cursor: pointer;
	}
	@media (prefers-reduced-motion: no-preference) {
		.turned {
			animation: turn 0.25s ease-out;
		}
	}
	@keyframes turn {
		from {
			transform: perspective(60em) rotateY(90deg);
		}
	}
	/* An image that comes quickly is not announced by a flash of the drawn card. */
	.waiting {
		animation: appear 0s 0.12s backwards;
	}
	@keyframes appear {
		from {
			opacity: 0;
		}
	}
	.bar {
		position: sticky;
		bottom: 0;
		grid-area: 2 / var(--_bar-start, 1) / 3 / 3;
		display: grid;
		flex: none;
		align-items: center;
	}
	.flip {
		position: relative;
		grid-area: 1 / 1;
		justify-self: end;
	}
	.page {
		position: relative;
		display: flex;
		grid-area: 1 / 1;
		align-items: center;
		justify-content: center;
		justify-self: start;
		min-width: var(--_control);
		height: var(--_control);
		border: 1px solid var(--_line);
		border-radius: calc(var(--_radius) * 0.7);
		color: inherit;
		background: var(--_paper);
	}
	@media (hover: hover) {
		.page:hover {
			background-image: linear-gradient(var(--_hover) 0 0);
		}
	}
	/* With no stepper beside it, it would take a line from the drawn card. */
	:host(.cramped) .frame:not(:has(.art)) .page {
		position: absolute;
		bottom: 0;
	}
	.flip[aria-pressed='true'] {
		border-color: currentColor;
		background-color: var(--_chosen);
	}
	.stepper {
		grid-area: 1 / 1;
		justify-content: center;
		gap: 0.5em;
	}
	.step {
		/* Leaves room for the button that turns the card over. */
		width: min(4.5em, 50% - 1.9em - var(--_control));
		min-height: var(--_control);
	}
	.step:last-child {
		border-color: transparent;
		color: var(--_on-accent);
		background-color: var(--_accent);
	}
	.count {
		font-size: 1.15em;
	}
	/* Where there is little height, the values stand beside the art. */
	:host(.cramped) .frame:has(.art) {
		--_art-end: 3;
		--_bar-start: 2;
		display: grid;
	}
	@media (max-height: 480px) {
		.frame:has(.art) {
			display: grid;
		}
		.today {
			min-height: 0;
		}
	}
	/* A phone on its side has no height for a drawn card, so the text stands beside the rest. */
	@media (max-height: 480px) {
		@container stage (width > 26em) {
			.card:has(.face-texts) {
				width: auto;
			}
			.face-frame:has(.face-texts) {
				display: grid;
				grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
				min-height: 14.5em;
				font-size: 0.85em;
			}
			.face-body {
				grid-area: 1 / 2 / 5;
			}
			.face-notes {
				grid-column: 1 / -1;
			}
		}
	}
	.stage:focus .face-notes div {
		display: block;
	}
	:host(.cramped) .today {
		min-height: 0;
	}
`;
