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
	ul {
		display: contents;
	}
	.properties {
		width: 10em;
		font-weight: 550;
	}
	li {
		display: flex;
		align-items: center;
		max-width: 100%;
		border-radius: calc(var(--_radius) * 0.7);
		background: var(--_chosen);
		outline: 1px solid color-mix(in srgb, var(--_accent) 70%, transparent);
		outline-offset: -1px;
	}
	label {
		padding-inline: 0.7em 0.55em;
		font-weight: 600;
	}
	li input,
	li select {
		min-width: var(--_control);
		max-width: 13em;
		padding-inline-start: 0.5em;
		border-color: color-mix(in srgb, var(--_accent) 70%, transparent);
		border-radius: 0;
	}
	.suggestions {
		margin-top: 0.5em;
	}
	li input {
		width: 9.5em;
	}
`;
