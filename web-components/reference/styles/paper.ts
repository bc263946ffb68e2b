import { css } from 'lit';

/** The desk, the paper, and what is drawn on every page. */
export const paperStyles = css`
	:host {
		--_ink: var(--kb-sheet-ink, #2e2c33);
		--_soft: color-mix(in srgb, var(--_ink) 82%, var(--_paper));
		--_faint: color-mix(in srgb, var(--_ink) 22%, transparent);
		--_paper: var(--kb-sheet-paper, #fffdf6);
		--_crayon: #ffe68a;
		--_backdrop: var(
			--kb-sheet-backdrop,
			radial-gradient(70% 60% at 100% 0%, #ffd23f, transparent),
			radial-gradient(70% 60% at 0% 100%, #19c9b0, transparent),
			linear-gradient(135deg, #ff5d8f, #ff9356 22%, #d667e0 48%, #7b6cf6 72%, #2fa8f5)
		);
		/* Corners that no ruler drew. */
		--_wobble: 18px 5px 16px 6px / 6px 15px 5px 18px;
		display: block;
		container-type: inline-size;
		color: var(--_ink);
		color-scheme: light;
		font: 400 1.25rem / 1.35
			var(--kb-sheet-font, 'Kingdom Builder Hand', 'Segoe Print', 'Chalkboard SE', sans-serif);
		letter-spacing: 0.01em;
		text-align: start;
		text-transform: none;
		overflow-wrap: anywhere;
		scroll-margin-top: var(--wp-admin--admin-bar--height, 0px);
		-webkit-tap-highlight-color: transparent;
	}
	* {
		box-sizing: border-box;
	}
	.crayon-0 {
		--_crayon: #ffc2cf;
	}
	.crayon-1 {
		--_crayon: #ffd3a1;
	}
	.crayon-2 {
		--_crayon: #ffe98f;
	}
	.crayon-3 {
		--_crayon: #b9ebbf;
	}
	.crayon-4 {
		--_crayon: #b3e0fb;
	}
	.crayon-5 {
		--_crayon: #dcc8fb;
	}
	.desk {
		display: flex;
		flex-direction: column;
		align-items: center;
		min-height: calc(100svh - var(--wp-admin--admin-bar--height, 0px));
		padding: clamp(0.6em, 2.5cqw, 1.6em) clamp(0.5em, 4cqw, 3em) clamp(1em, 5cqw, 3em);
		background: var(--_backdrop);
	}
	:host([preview]) .desk {
		min-height: 0;
	}
	nav,
	.paper {
		width: min(100%, 50em);
	}
	nav {
		display: flex;
		align-items: end;
		gap: 0.25em;
		padding-inline: clamp(0.4em, 3cqw, 2em);
	}
	nav a {
		display: grid;
		flex: 0 1 6em;
		place-items: center;
		min-width: 0;
		height: 44px;
		padding-inline: 0.3em;
		border-radius: 12px 7px 0 0;
		background: var(--_crayon);
		box-shadow: inset 0 -7px 7px -7px #0006;
	}
	nav span {
		max-width: 100%;
		overflow: hidden;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	nav a[aria-current='true'] {
		z-index: 1;
		background: var(--_paper);
		box-shadow: inset 0 5px var(--_crayon);
		font-weight: bold;
	}
	.paper {
		display: flex;
		flex-direction: column;
		gap: 0.7em;
		min-height: min(26em, 75svh);
		padding: clamp(0.7em, 3cqw, 1.6em) clamp(0.75em, 4cqw, 2.2em) clamp(1em, 4cqw, 2em);
		border-radius: 4px 7px 22px 5px / 6px 4px 9px 14px;
		background:
			linear-gradient(#5b8fc714 1px, transparent 0) 0 -1px / 22px 22px,
			linear-gradient(90deg, #5b8fc714 1px, transparent 0) -1px 0 / 22px 22px,
			var(--_paper);
		box-shadow:
			0 1px 2px #2a0f4a44,
			5px 6px 0 -1px #f1ead8,
			6px 14px 26px #2a0f4a59;
	}
	.paper > button,
	.paper > .button {
		align-self: start;
	}
	h2,
	h3,
	p,
	ul,
	ol,
	dl,
	dd {
		margin: 0;
		padding: 0;
	}
	h2 {
		font-size: clamp(1.55em, 5cqw, 2.2em);
		font-weight: 400;
		line-height: 1.15;
		outline: none;
	}
	h2 span {
		padding-bottom: 0.16em;
		background: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 10' preserveAspectRatio='none' fill='none' stroke='%23d9416c' stroke-linecap='round'%3E%3Cpath d='M2 5Q60 1 110 3T198 3' stroke-width='2'/%3E%3Cpath d='M14 8Q90 4 176 7' opacity='.6'/%3E%3C/svg%3E")
			bottom / 100% 0.26em no-repeat;
	}
	h3 {
		margin-top: 0.3em;
		color: #8c2447;
		font-size: 1.2em;
		font-weight: 400;
	}
	small {
		color: var(--_soft);
		font-size: 0.85em;
	}
	.muted {
		color: var(--_soft);
	}
	.danger {
		color: #a3162f;
	}
	.heading {
		display: flex;
		align-items: start;
		gap: 0.1em;
	}
	.heading p {
		margin-top: 0.3em;
	}
	a {
		color: inherit;
		text-decoration: none;
	}
	a,
	button {
		touch-action: manipulation;
	}
	.up {
		display: grid;
		flex: none;
		place-items: center;
		width: 44px;
		height: 44px;
		margin-inline-start: -0.6em;
		font-size: 1.3em;
	}
	.back-icon:dir(rtl) {
		scale: -1 1;
	}
	.icon {
		flex: none;
		width: 1.1em;
		height: 1.1em;
		fill: none;
		stroke: currentcolor;
		stroke-width: 1.7;
		stroke-linecap: round;
		stroke-linejoin: round;
	}
	button,
	.button,
	input,
	select {
		min-width: 0;
		min-height: 44px;
		padding: 0.1em 0.6em;
		border: 1.5px solid var(--_ink);
		border-radius: var(--_wobble);
		color: inherit;
		background: var(--_paper);
		font: inherit;
	}
	button,
	.button {
		display: inline-flex;
		align-items: center;
		justify-content: center;
		gap: 0.3em;
		cursor: pointer;
	}
	button[aria-expanded='true'],
	select.chosen {
		background: var(--_crayon);
	}
	button[aria-disabled='true'] {
		border-style: dashed;
		color: var(--_soft);
		cursor: default;
	}
	button:active,
	.tile:active {
		translate: 0 1px;
	}
	.square {
		flex: none;
		width: 44px;
		height: 44px;
		padding: 0;
	}
	.quiet {
		border-color: transparent;
		color: var(--_soft);
		background: none;
		font-size: 0.85em;
		text-decoration: underline;
	}
	::placeholder {
		color: var(--_soft);
		opacity: 0.9;
	}
	:is(a, button, input, select, summary, .paper):focus-visible {
		outline: 3px solid #2748c9;
		outline-offset: 2px;
	}
	nav a:focus-visible {
		outline-offset: -4px;
	}
	summary {
		width: fit-content;
		padding-block: 0.45em;
		color: var(--_soft);
		cursor: pointer;
	}
	.buttons,
	.line,
	.spread {
		display: flex;
		align-items: center;
		gap: 0.4em;
	}
	.buttons {
		flex-wrap: wrap;
		font-size: 0.92em;
	}
	.spread {
		justify-content: space-between;
	}
	.line {
		max-width: 26em;
	}
	.line input {
		flex: 1;
		width: 0;
	}
	.line button,
	.primary {
		flex: none;
		background: var(--_crayon);
	}
	.unseen {
		position: absolute;
		width: 1px;
		height: 1px;
		overflow: hidden;
		clip-path: inset(50%);
	}
	dialog {
		width: 100%;
		max-width: none;
		height: 100%;
		max-height: none;
		margin: 0;
		padding: clamp(0.6em, 4vmin, 2em);
		border: 0;
		color: inherit;
		background: var(--_backdrop), var(--_paper);
		font-size: clamp(1em, 3.2vmin, 1.3em);
		overscroll-behavior: contain;
		container-type: inline-size;
	}
	dialog[open] {
		display: grid;
		grid-template: minmax(0, 1fr) / minmax(0, 1fr);
		place-items: center;
	}
	dialog > * {
		grid-area: 1 / 1;
	}
	dialog > button {
		z-index: 1;
		place-self: start end;
		margin: 0.3em;
		border-radius: 50%;
	}
	dialog .paper {
		width: min(100%, 40em);
		min-height: min(100%, 20em);
		max-height: 100%;
		overflow: auto;
		overscroll-behavior: contain;
	}
	dialog h2 {
		padding-inline-end: 44px;
	}
	@media (max-height: 480px) {
		.desk {
			font-size: 0.88em;
		}
	}
	@media (hover: hover) {
		button:hover,
		.button:hover,
		.names a:hover {
			background-color: color-mix(in srgb, var(--_crayon) 55%, var(--_paper));
		}
	}
	@media (forced-colors: active) {
		nav a[aria-current='true'] {
			text-decoration: underline;
		}
		.paper,
		nav a {
			border: 1px solid;
		}
	}
`;
