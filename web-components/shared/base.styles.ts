import { css } from 'lit';

/** For a block's outermost element: the public `--kb-*` properties and their defaults. */
export const tokens = css`
	:host {
		--_accent: var(--kb-accent, #e6b53c);
		--_on-accent: var(--kb-on-accent, #2b1f00);
		--_paper: var(--kb-background, var(--_page, Canvas));
		--_danger: var(--kb-danger, var(--_alarm, #a3160b));
		--_radius: var(--kb-radius, 10px);
		--_line: var(--kb-border, color-mix(in srgb, currentColor 15%, transparent));
		--_edge: color-mix(in srgb, currentColor 45%, transparent);
		--_tint: color-mix(in srgb, currentColor 4%, transparent);
		--_hover: color-mix(in srgb, currentColor 9%, transparent);
		--_muted: color-mix(in srgb, currentColor 78%, transparent);
		--_chosen: color-mix(in srgb, var(--_accent) 20%, transparent);
		--_control: 36px;
		font-size: var(--kb-font-size, max(15px, 0.9375rem));
		line-height: 1.35;
		letter-spacing: normal;
		text-align: start;
	}
	@media (any-pointer: coarse) {
		:host {
			--_control: 44px;
		}
	}
`;

export const base = css`
	*,
	::before,
	::after {
		box-sizing: border-box;
	}
	[hidden] {
		display: none !important;
	}
	h2,
	h3,
	p,
	ul {
		margin: 0;
		padding: 0;
	}
	ul {
		list-style: none;
	}
	h2 {
		font-size: 1.1em;
		font-weight: 650;
	}
	button,
	input,
	select,
	textarea {
		min-height: var(--_control);
		margin: 0;
		padding: 0 0.7em;
		border: 1px solid var(--_edge);
		border-radius: calc(var(--_radius) * 0.7);
		color: inherit;
		background: var(--_paper);
		font: inherit;
		touch-action: manipulation;
	}
	input,
	select,
	textarea {
		/* Phones zoom the page for a smaller field. */
		font-size: max(1em, calc(var(--_control) - 28px));
	}
	/* WebKitGTK fills an unticked box with black if it has a light accent. */
	:checked {
		accent-color: var(--_accent);
	}
	/* Safari ignores the height of a menu that keeps its own look. */
	select {
		--_side: right;
		padding-inline-end: 1.75em;
		background:
			conic-gradient(from -45deg at 50% 100%, currentColor 90deg, #0000 0) var(--_side) 0.65em
				center / 0.6em 0.3em no-repeat,
			var(--_paper);
		text-overflow: ellipsis;
		cursor: pointer;
		appearance: none;
	}
	select:dir(rtl) {
		--_side: left;
	}
	@media (forced-colors: active) {
		select {
			appearance: auto;
		}
	}
	textarea {
		width: 100%;
		padding: 0.6em 0.7em;
		resize: vertical;
	}
	::placeholder {
		color: var(--_muted);
	}
	button {
		display: inline-flex;
		flex: none;
		align-items: center;
		justify-content: center;
		gap: 0.35em;
		min-width: var(--_control);
		max-width: 100%;
		border-color: var(--_line);
		font-weight: 550;
		cursor: pointer;
	}
	button.quiet {
		border-color: transparent;
		background: none;
	}
	button.square {
		padding: 0;
	}
	button.primary {
		border-color: transparent;
		color: var(--_on-accent);
		background: var(--_accent);
	}
	@media (hover: hover) {
		button:hover {
			background-image: linear-gradient(var(--_hover) 0 0);
		}
	}
	button[aria-disabled='true'] {
		opacity: 0.45;
		background-image: none;
		cursor: default;
	}
	:focus-visible {
		outline: 2px solid;
		outline-offset: -2px;
	}
	.icon {
		flex: none;
		width: 1.15em;
		height: 1.15em;
		fill: none;
		stroke: currentColor;
		stroke-width: 2;
		stroke-linecap: round;
		stroke-linejoin: round;
	}
	.buttons {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 0.4em;
	}
	/* Untranslated words keep their order on a right-to-left page. */
	span {
		unicode-bidi: plaintext;
	}
	.muted {
		color: var(--_muted);
	}
	.danger {
		color: var(--_danger);
	}
	.unseen {
		position: absolute;
		width: 1px;
		height: 1px;
		overflow: hidden;
		clip-path: inset(50%);
		white-space: nowrap;
	}
	.empty {
		display: grid;
		place-content: center;
		justify-items: center;
		gap: 0.6em;
		padding: 2em 1.25em;
		text-align: center;
	}
	.empty > .icon {
		font-size: 2.2em;
		stroke-width: 1.2;
		opacity: 0.45;
	}
`;

/** Rows of cards, and the coin and stepper in them. */
export const rowStyles = css`
	[role='grid'] {
		position: relative;
		flex: 1;
		min-height: 0;
		overflow: hidden auto;
		scrollbar-width: thin;
	}
	.row {
		position: relative;
		display: flex;
		align-items: center;
		gap: 0.6em;
		padding-inline: 0.75em 0.35em;
		border-bottom: 1px solid color-mix(in srgb, var(--_line) 55%, transparent);
		cursor: default;
		touch-action: manipulation;
		-webkit-user-select: none;
		user-select: none;
	}
	@media (hover: hover) {
		.row[data-id]:hover {
			background: var(--_tint);
		}
	}
	.row[data-id][aria-selected='true'] {
		background: var(--_chosen);
	}
	[role='grid'][aria-activedescendant]:focus-visible {
		outline: none;
	}
	[role='grid']:focus-visible [aria-selected='true'] {
		outline: 2px solid;
		outline-offset: -2px;
	}
	.main {
		flex: 1;
		min-width: 0;
	}
	.name {
		font-weight: 600;
	}
	.cut {
		min-width: 0;
		/* Unlike "hidden", this makes no scroll container, which each keystroke would pay for. */
		overflow: clip;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	.coin {
		display: grid;
		flex: none;
		place-items: center;
		min-width: 1.9em;
		max-width: 5em;
		height: 1.9em;
		padding: 0 0.3em;
		overflow: clip;
		border: 1px solid #0003;
		border-radius: 1em;
		color: var(--_on-accent);
		background: var(--_accent);
		font-size: 0.9em;
		font-weight: 700;
		white-space: nowrap;
	}
	.coin.blank {
		border: 1px dashed var(--_edge);
		color: var(--_muted);
		background: none;
		font-weight: 400;
	}
	.stepper {
		display: flex;
		flex: none;
		align-items: center;
	}
	.step {
		min-width: max(var(--_control) - 4px, 4 * var(--_control) - 132px);
		min-height: max(var(--_control) - 4px, 4 * var(--_control) - 132px);
		padding: 0;
	}
	.count {
		min-width: 1.9em;
		font-weight: 700;
		font-variant-numeric: tabular-nums;
		text-align: center;
	}
	@media (forced-colors: active) {
		.row[aria-selected='true'] {
			outline: 2px solid Highlight;
			outline-offset: -2px;
		}
	}
`;
