import { css } from 'lit';

export const styles = css`
	:host {
		display: block;
	}
	.bar {
		display: flex;
		flex-wrap: wrap;
		gap: 0.45em;
	}
	.search {
		position: relative;
		display: flex;
		flex: 1 1 8em;
		align-items: center;
	}
	.search .icon {
		position: absolute;
		inset-inline-start: 0.6em;
		color: var(--_muted);
		pointer-events: none;
	}
	.search input {
		width: 100%;
		padding-inline: 2.1em 0.3em;
		text-overflow: ellipsis;
		appearance: none;
	}
	/* The box takes the direction of what is typed, but its icon stays put. */
	.search:dir(rtl) input:dir(ltr),
	.search:dir(ltr) input:dir(rtl) {
		padding-inline: 0.3em 2.1em;
	}
	:placeholder-shown::-webkit-search-cancel-button {
		display: none;
	}
	.search [aria-invalid='true'] {
		border-color: var(--_danger);
	}
	.properties {
		max-width: 9em;
		font-weight: 550;
	}
	kb-pins {
		--_pin: max(30px, 3 * var(--_control) - 88px);
		flex: 1 0 100%;
		min-width: 0;
		min-height: var(--_pin);
	}
	.chips,
	.suggestions,
	#mistakes p {
		margin-top: 0.45em;
	}
	#mistakes {
		font-size: 0.9em;
		overflow-wrap: anywhere;
	}
	ul {
		display: contents;
	}
	li {
		--_rim: color-mix(in srgb, var(--_accent) 70%, transparent);
		display: flex;
		align-items: center;
		max-width: 100%;
		border-radius: calc(var(--_radius) * 0.7);
		background: var(--_chosen);
		outline: 1px solid var(--_rim);
		outline-offset: -1px;
	}
	li.not {
		--_rim: var(--_edge);
		background: var(--_tint);
	}
	label,
	.menu span {
		overflow: hidden;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	label {
		padding-inline: 0.7em 0.2em;
		font-weight: 600;
	}
	label + input,
	label + .value {
		margin-inline-start: 0.35em;
	}
	.menu {
		position: relative;
		display: flex;
		align-items: center;
		justify-content: center;
		min-width: var(--_control);
		max-width: 13em;
		height: var(--_control);
		padding-inline: 0.45em 0.2em;
		unicode-bidi: normal;
	}
	.mode {
		flex: none;
	}
	.menu .icon {
		width: 0.95em;
		opacity: 0.7;
	}
	.menu select {
		position: absolute;
		inset: 0;
		width: 100%;
		padding: 0;
		opacity: 0;
	}
	.menu:has(:focus-visible) {
		outline: 2px solid;
		outline-offset: -2px;
	}
	.value,
	li input {
		border: 0;
		border-radius: 0;
		background: var(--_paper);
		box-shadow: inset 0 0 0 1px var(--_rim);
	}
	li input {
		width: 8em;
		min-width: var(--_control);
		padding-inline: 0.5em;
	}
	.to {
		padding-inline: 0.4em;
	}
`;
