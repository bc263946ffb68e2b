import { css } from 'lit';

/** Dice, results and their history. */
export const rollStyles = css`
	.rolling {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		align-items: start;
		gap: 0.7em 1.6em;
	}
	.tray {
		display: flex;
		flex-wrap: wrap;
		justify-content: center;
		gap: 0.15em;
	}
	.variants {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(min(100%, 10em), 1fr));
		gap: 0.6em;
	}
	button.die {
		flex: 0 0 calc(20% - 0.15em);
		padding: 0;
		border: 0;
		background: none;
	}
	.shape {
		position: relative;
		display: grid;
		place-items: center;
		width: 100%;
		aspect-ratio: 1;
		container-type: inline-size;
	}
	.shape svg {
		position: absolute;
		inset: 0;
		overflow: visible;
		stroke: var(--_ink);
		stroke-linejoin: round;
	}
	.shape path {
		vector-effect: non-scaling-stroke;
	}
	.fill {
		fill: var(--_crayon);
		stroke-width: 1.5;
	}
	.retrace {
		fill: none;
		opacity: 0.4;
		transform: rotate(3deg) scale(0.96);
		transform-origin: center;
	}
	.shape > span {
		position: relative;
		font-size: 50cqw;
		line-height: 1;
		white-space: nowrap;
	}
	[data-length='3'] > span {
		font-size: 40cqw;
	}
	[data-length='4'] > span,
	.die .shape > span {
		font-size: 34cqw;
	}
	[data-length='5'] > span,
	.die [data-length='5'] > span {
		font-size: 19cqw;
	}
	.latest {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		align-content: space-between;
		gap: 0.5em;
		min-height: 9em;
		padding: 0.6em;
		border: 1.5px solid var(--_ink);
		border-radius: var(--_wobble);
		background: var(--_paper);
	}
	.latest.empty {
		place-content: center;
		border: 1.5px dashed var(--_soft);
		background: none;
		text-align: center;
	}
	.result {
		display: grid;
		grid-template-columns: auto minmax(0, 1fr);
		align-items: center;
		gap: 0.4em 0.8em;
	}
	.total {
		width: 5em;
	}
	.wordy .total {
		width: 3.6em;
	}
	.serial {
		width: fit-content;
		padding-inline: 0.4em;
		border-radius: var(--_wobble);
		background: var(--_crayon);
		font-size: 0.85em;
	}
	.caption {
		font-size: 1.1em;
		line-height: 1.2;
	}
	.faces {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 0.15em;
		margin-top: 0.15em;
	}
	.face {
		position: relative;
		width: 1.8em;
	}
	.dropped {
		--_crayon: transparent;
		color: var(--_soft);
	}
	.dropped::after {
		content: '';
		position: absolute;
		inset: 50% 0 auto;
		border-top: 1.5px solid #a3162f;
		rotate: -40deg;
	}
	.outcome-text {
		display: grid;
		grid-column: 1 / -1;
		gap: 0.2em;
	}
	.outcome-name {
		font-size: 1.4em;
		line-height: 1.15;
	}
	.outcome-name.long {
		font-size: 1.05em;
		line-height: inherit;
	}
	mark {
		padding-inline: 0.2em;
		border-radius: 4px;
		color: inherit;
		background: var(--_crayon);
		white-space: nowrap;
	}
	mark small {
		color: inherit;
		font-size: 0.75em;
	}
	.further {
		margin-top: 0.4em;
		padding-inline-start: 0.7em;
		border-inline-start: 3px solid var(--_crayon);
	}
	.further .further {
		padding: 0;
		border: 0;
	}
	.typing {
		display: grid;
		gap: 0.25em;
	}
	.history h3 {
		margin: 0;
	}
	.history li button {
		display: flex;
		gap: 0.5em;
		width: 100%;
		padding-inline: 0.15em;
		border: 0;
		border-bottom: 1px solid #5b8fc766;
		border-radius: 0;
		background: none;
		text-align: start;
	}
	.history li span {
		flex: 1;
		overflow: hidden;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	.history li button > :not(span) {
		flex: none;
	}
	.slip {
		position: sticky;
		bottom: 0.6em;
		z-index: 2;
		display: flex;
		align-items: center;
		gap: 0.3em;
		width: min(100%, 24em);
		margin-top: 0.8em;
		padding: 0.45em;
		border: 1.5px solid var(--_ink);
		border-radius: var(--_wobble);
		background: var(--_paper);
		box-shadow: 2px 6px 18px #2a0f4a66;
	}
	.slip .result {
		flex: 1;
		min-width: 0;
		column-gap: 0.5em;
		font-size: 0.8em;
	}
	.slip .faces {
		max-height: 6em;
		overflow: hidden;
	}
	.latest .buttons {
		font-size: 0.85em;
	}
	dialog .paper:has(.result) h2 {
		padding-inline: 44px;
		text-align: center;
	}
	.slip .total {
		width: 4em;
	}
	dialog .result {
		grid-template-columns: minmax(0, 1fr);
		justify-items: center;
		margin-block: auto;
		text-align: center;
	}
	dialog .total {
		width: min(11em, 45vmin);
	}
	dialog .wordy .total {
		width: min(5em, 22vmin);
	}
	dialog .faces {
		justify-content: center;
		font-size: 1.3em;
	}
	dialog .outcome-text {
		font-size: 1.15em;
	}
	dialog .further {
		padding: 0.4em 0 0;
		border: 0;
		border-top: 3px solid var(--_crayon);
	}
	@container (min-width: 600px) {
		.rolling {
			grid-template: auto auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
		}
		.table .rolling {
			grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
		}
		.rolling > * {
			grid-column: 1;
		}
		.rolling > .latest {
			grid-area: 1 / 2 / 4;
		}
		.dice .rolling > .latest {
			grid-row: 1;
			align-self: stretch;
		}
		.dice .history {
			grid-area: 2 / 2 / 4;
		}
	}
	@media (min-height: 600px) {
		@container (min-width: 600px) {
			button.die {
				flex-basis: min(33% - 0.5em, 5em);
			}
			.tray {
				gap: 0.5em;
				max-width: 17em;
				justify-self: center;
				width: 100%;
			}
			.dice .latest .result {
				grid-template-columns: minmax(0, 1fr);
				justify-items: center;
				padding-top: 0.4em;
			}
			.dice .latest .total {
				width: 7em;
			}
			.dice .working {
				display: grid;
				justify-items: center;
			}
			.dice .latest .buttons {
				justify-content: center;
			}
		}
	}
	@media (prefers-reduced-motion: no-preference) {
		.total,
		.face {
			animation: tumble 0.35s ease-out;
		}
	}
	@media (forced-colors: active) {
		.shape svg {
			stroke: currentcolor;
		}
		.fill {
			fill: none;
		}
	}
	@keyframes tumble {
		from {
			transform: rotate(-140deg) scale(0.4);
		}
	}
`;
