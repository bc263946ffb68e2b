import { css } from 'lit';
import { lookStyles } from '../looks.styles.ts';

/** A card is an object on the page, so it keeps its own colours in any theme. */
export const cardFaceStyles = css`
	${lookStyles}
	.face {
		container-type: inline-size;
		width: 100%;
	}
	.face-frame {
		display: flex;
		flex-direction: column;
		gap: 0.35em;
		box-sizing: border-box;
		min-height: 139.7cqw;
		padding: 0.55em;
		border: 0.35em solid #15130f;
		border-radius: 1em;
		color: #fff;
		background-color: var(--_frame);
		box-shadow:
			inset 0 0 0 1px #fff5,
			inset 0 0 1.5em #0005,
			0 0 0 1px #fff3;
		font-size: max(11px, 4.7cqw);
		line-height: 1.3;
		overflow-wrap: anywhere;
		print-color-adjust: exact;
	}
	.face :is(dl, dd) {
		margin: 0;
	}
	.face dt {
		font-size: 0.74em;
		letter-spacing: 0.04em;
	}
	.face-top {
		display: flex;
		align-items: center;
		justify-content: space-between;
		gap: 0.5em;
		min-height: 2.6em;
		padding-block: 0.25em;
		padding-inline: 0.65em 0.3em;
		box-sizing: border-box;
		border-radius: 0.45em;
		background: var(--_deep);
	}
	/* It takes the room that the words leave. */
	.face-art {
		position: relative;
		flex: 4;
		min-height: 3em;
		border-radius: 0.45em;
		background:
			repeating-conic-gradient(#ffffff12 0 7.5deg, #0000 0 15deg),
			radial-gradient(var(--_frame), var(--_deep) 130%);
		box-shadow: inset 0 0 0 0.15em var(--_deep);
	}
	.face-art svg {
		position: absolute;
		inset: 0;
		width: 100%;
		height: 100%;
		max-height: 9em;
		margin: auto;
		fill: none;
		stroke: #f6efdc;
		stroke-width: 1.3;
		stroke-linecap: round;
		stroke-linejoin: round;
	}
	.face-art circle {
		fill: var(--_deep);
		stroke-width: 0.5;
	}
	.face-art text {
		fill: #f6efdc;
		stroke: none;
		font: 700 20px Georgia, serif;
		text-anchor: middle;
	}
	.face-top strong {
		font: 700 1.3em/1.12 Georgia, serif;
	}
	.face-cost {
		display: grid;
		flex: none;
		place-content: center;
		min-width: 2.8em;
		max-width: 40%;
		min-height: 2.8em;
		padding: 0 0.3em;
		border-radius: 1.55em;
		color: #2b1f00;
		background: #e9bd4c;
		box-shadow: inset 0 0 0 0.16em #a87b16;
		line-height: 1;
		text-align: center;
	}
	.face-cost b {
		font-size: 1.35em;
	}
	.face-cost small {
		font-size: 0.66em;
	}
	.face-kinds,
	.face-numbers {
		display: flex;
		flex-wrap: wrap;
		gap: 0.3em;
	}
	.face-kinds div,
	.face-numbers div {
		flex: 1 1 auto;
		padding: 0.2em 0.55em;
		border-radius: 0.45em;
		background: var(--_deep);
		font-weight: 600;
	}
	.face-kinds dt,
	.face-notes dt,
	.face-numbers dt {
		color: #eedcae;
		font-weight: 400;
	}
	.face-numbers div {
		padding-inline: 0.3em;
		text-align: center;
	}
	.face-numbers dd {
		font-size: 1.25em;
	}
	.face-notes {
		display: flex;
		flex-wrap: wrap;
		gap: 0 0.9em;
		padding: 0.25em 0.65em;
		border-radius: 0.45em;
		background: var(--_deep);
		font-size: 0.82em;
	}
	/* A card that was printed in thirty sets must still have room for its text. */
	.face-notes:not(:hover) div {
		display: -webkit-box;
		overflow: hidden;
		-webkit-box-orient: vertical;
		-webkit-line-clamp: 2;
	}
	.face .face-notes :is(dt, dd) {
		display: inline;
		font-size: 1em;
		letter-spacing: 0;
	}
	.face-notes dt {
		margin-inline-end: 0.3em;
	}
	.face-null dd {
		font-weight: 400;
		opacity: 0.75;
	}
	.face-body {
		display: grid;
		flex: 1 0 auto;
		align-items: center;
		padding: 0.65em 0.8em;
		border-radius: 0.45em;
		color: #261f12;
		background: #f6efdc;
		box-shadow: inset 0 0 1.4em #a9884447;
	}
	.face-texts {
		display: grid;
		gap: 0.5em;
	}
	.face-texts dd {
		font: 1.05em/1.35 Georgia, serif;
		white-space: pre-wrap;
	}
	.face-rich {
		white-space: normal;
	}
	.face-rich :is(p, ul, ol, table) {
		margin: 0.35em 0;
	}
	.face-rich :is(ul, ol) {
		padding-inline-start: 1.2em;
		list-style: revert;
		text-align: start;
	}
	.face-rich table {
		width: 100%;
		border-collapse: collapse;
	}
	.face-rich :is(th, td) {
		padding: 0.15em 0.3em;
		border: 1px solid #0004;
	}
	.face-body:not(:has(dl)),
	.face-main .face-texts > :first-child dt {
		display: none;
	}
	.face-short {
		text-align: center;
	}
`;
