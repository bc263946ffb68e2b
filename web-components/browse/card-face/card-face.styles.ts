import { css } from 'lit';

/** A card is an object on the page, so it keeps its own colours in any theme. */
export const cardFaceStyles = css`
	.face {
		container-type: inline-size;
		width: 100%;
	}
	.face-frame {
		--_deep: hsl(var(--_hue) var(--_chroma) 17%);
		--_mid: hsl(var(--_hue) var(--_chroma) 27%);
		display: flex;
		flex-direction: column;
		gap: 0.55em;
		box-sizing: border-box;
		min-height: 139.7cqw;
		padding: 0.85em;
		border: 0.25em solid #15130f;
		border-radius: 1em;
		color: #fff;
		background-color: var(--_mid);
		box-shadow: inset 0 0 0 1px #e6c77c88;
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
		min-height: 3em;
	}
	.face-top strong {
		font: 700 1.45em/1.12 Georgia, serif;
	}
	.face-cost {
		display: grid;
		flex: none;
		place-content: center;
		min-width: 3.1em;
		max-width: 40%;
		min-height: 3.1em;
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
		padding: 0.3em 0.55em;
		border-radius: 0.45em;
		background: var(--_deep);
		font-weight: 600;
	}
	.face-kinds dt,
	.face-numbers dt {
		color: #eedcae;
		font-weight: 400;
	}
	.face-numbers div {
		flex-basis: 28%;
		text-align: center;
	}
	.face-numbers dd {
		font-size: 1.25em;
	}
	.face-null dd {
		font-weight: 400;
		opacity: 0.75;
	}
	.face-body {
		display: grid;
		flex: 1;
		align-items: center;
		padding: 0.8em 0.9em;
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
	.face-lone dt {
		display: none;
	}
	.face-lone dd {
		text-align: center;
	}
`;
