import { css } from 'lit';

export const formStyles = css`
	dialog {
		--_dialog-width: 34em;
	}
	.stack {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.6em;
	}
	.line {
		display: flex;
		flex-wrap: wrap;
		align-items: end;
		gap: 0.5em;
	}
	.field {
		display: grid;
		flex: 1 1 7em;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.15em;
	}
	.field.short {
		flex: 0 1 5.5em;
	}
	.even .field {
		flex: 1;
	}
	.field > span,
	.link-box > label,
	legend {
		padding: 0;
		font-size: 0.85em;
		font-weight: 600;
	}
	fieldset {
		min-width: 0;
		margin: 0;
		padding: 0;
		border: 0;
	}
	.link-box > label {
		margin-bottom: -0.3em;
	}
	.checks {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(9.5em, 1fr));
		column-gap: 0.5em;
	}
	.check {
		display: flex;
		align-items: center;
		gap: 0.5em;
		min-height: max(var(--_control) - 6px, 4 * var(--_control) - 132px);
		cursor: pointer;
	}
	.check input {
		flex: none;
		min-height: 0;
	}
	@media (forced-colors: none) {
		[role='switch'] {
			width: 2.1em;
			height: 1.2em;
			padding: 0;
			border-radius: 1em;
			background: radial-gradient(circle closest-side, var(--_edge) 70%, #0000 78%) 0 0 / 1.1em 100% no-repeat;
			cursor: pointer;
			appearance: none;
		}
		[role='switch']:checked {
			background: radial-gradient(circle closest-side, var(--_on-accent) 70%, #0000 78%) 100% 0 / 1.1em 100% no-repeat var(--_accent);
		}
		[role='switch']:focus-visible {
			outline-offset: 2px;
		}
	}
	.keep-offer {
		padding-top: 0.75em;
		border-top: 1px solid var(--_line);
	}
	.buttons.end {
		justify-content: end;
	}
	/* The main button stays in view while a long form scrolls. */
	form > .buttons.end {
		position: sticky;
		bottom: -0.6em;
		margin-bottom: -0.6em;
		padding-block: 0.4em 0.6em;
		background: var(--_paper);
	}
	button.danger {
		color: var(--_danger);
	}
	.effect,
	.boxed {
		border: 1px solid var(--_line);
		border-radius: var(--_radius);
	}
	.effect {
		gap: 0.4em;
		padding: 0.1em 0.75em 0.7em;
		background: var(--_tint);
	}
	.boxed {
		overflow: hidden;
	}
	.boxed .spell:has([aria-current='true']) {
		background: var(--_chosen);
	}
	summary {
		padding-block: 0.35em;
		cursor: pointer;
	}
	.forecast {
		padding: 0.5em 0.75em;
		border-radius: calc(var(--_radius) * 0.7);
		background: var(--_chosen);
		font-weight: 650;
	}
	form .refusals {
		margin-top: 0.4em;
	}
	.sheet p.muted {
		font-size: 0.9em;
	}
	.outcome:empty {
		position: absolute;
	}
`;
