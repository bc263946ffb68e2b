import { css } from 'lit';

export const styles = css`
	[role='toolbar'],
	.line,
	[role='group'] {
		display: flex;
		align-items: center;
		gap: 0.25em;
	}
	[role='toolbar'] {
		align-items: start;
	}
	.line {
		flex: 1;
		gap: 0.45em;
		min-width: 0;
		overflow: auto hidden;
		scroll-padding-inline: 2em;
		scrollbar-width: none;
	}
	:host(:not([open])) .long {
		padding-inline-end: 1em;
		mask: linear-gradient(to var(--_end, right), #000 calc(100% - 1em), #0000);
	}
	.long:dir(rtl) {
		--_end: left;
	}
	:host(:not([open])) [role='group'] + * {
		padding-inline-start: 0.45em;
		border-inline-start: 1px solid var(--_line);
	}
	:host([open]) .line {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
	}
	:host([open]) [role='group'] {
		flex-wrap: wrap;
		max-height: clamp(var(--_pin) * 1.5, 19svh, 9.5em);
		overflow: hidden auto;
		scrollbar-width: thin;
	}
	:host([open]) [role='group'] + * {
		padding-top: 0.45em;
		border-top: 1px solid var(--_line);
	}
	.label {
		padding-inline: 0.2em;
		font-size: 0.87em;
		font-weight: 600;
		white-space: nowrap;
	}
	button {
		min-height: var(--_pin);
	}
	/* An unseen border makes it taller for a finger than it looks. */
	.pin {
		--_unseen: calc((var(--_pin) - 30px) / 3);
		gap: 0;
		max-width: 14em;
		padding-inline: 0.65em;
		border: solid transparent;
		border-width: var(--_unseen) 0;
		border-radius: calc(var(--_radius) * 1.7) / calc(var(--_radius) * 1.7 + var(--_unseen));
		background-clip: padding-box;
		box-shadow: inset 0 0 0 1px var(--_line);
		background-color: color-mix(in srgb, var(--_own, currentColor) 7%, transparent);
		font-size: 0.87em;
	}
	.pin:has(.look) {
		padding-inline-start: 0.4em;
	}
	.pin > span {
		min-width: 0;
		overflow: clip;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	.pin[aria-pressed='true'] {
		background-color: color-mix(in srgb, var(--_own, var(--_accent)) 24%, transparent);
		box-shadow: inset 0 0 0 2px;
	}
	.pin:focus-visible {
		outline-offset: calc(-5px - var(--_unseen));
	}
	[aria-expanded='true'] .icon {
		rotate: 180deg;
	}
	@media (forced-colors: active) {
		.pin[aria-pressed='true'] {
			border: 3px solid Highlight;
		}
	}
`;
