import { css } from 'lit';

/** For badges and symbols. Words never take the owner's colour, so they read in any theme. */
export const lookStyles = css`
	.look {
		display: inline-grid;
		flex: none;
		width: 1.3em;
		height: 1.3em;
		margin-inline-end: 0.25em;
		border-radius: 50%;
		background: var(--_look, none);
		vertical-align: -0.28em;
		forced-color-adjust: none;
		print-color-adjust: exact;
	}
	.look:empty {
		box-shadow: 0 0 0 1px;
		scale: 0.6;
	}
	.look img {
		width: 1.3em;
		height: 1.3em;
		border-radius: 25%;
		background: var(--_look, #fff);
		object-fit: contain;
	}
	.symbol .look {
		margin: 0 0.05em;
	}
	/* The word shows only in place of a missing image. */
	.look [hidden],
	.symbol .look:has([hidden]),
	.symbol .look:not(:has([hidden])) + span {
		display: none;
	}
`;
