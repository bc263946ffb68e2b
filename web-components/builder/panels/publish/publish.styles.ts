import { css } from 'lit';

export const styles = css`
	form,
	section,
	.field {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 0.9em;
	}
	.field {
		gap: 0.3em;
	}
	label {
		font-weight: 600;
	}
	small {
		font-size: 0.87em;
	}
	[aria-invalid='true'] {
		border-color: var(--_danger);
	}
	[tabindex='-1']:focus {
		outline: none;
	}
	a {
		color: inherit;
	}
	[role='alert']:empty,
	.news:empty {
		position: absolute;
	}
	.namer {
		display: flex;
		position: relative;
		align-items: center;
		gap: 0.2em 0.6em;
		min-height: calc(var(--_control) + 0.6em);
	}
	.namer button {
		font-size: 0.87em;
	}
	/* One line, so that the dialog holds still while the player types. */
	.namer.open {
		gap: 0.4em;
		overflow: auto hidden;
		scrollbar-width: thin;
	}
	.namer.open button {
		border-color: var(--_accent);
		background-color: var(--_chosen);
		white-space: nowrap;
	}
	.box {
		display: grid;
		gap: 0.4em;
		padding: 0.7em 0.9em;
		border-radius: var(--_radius);
		background: var(--_tint);
	}
	.box.publish {
		background: var(--_chosen);
	}
	.sign {
		display: flex;
		gap: 0.6em;
	}
	.sign > .icon {
		margin-top: 0.1em;
	}
	.facts {
		font-size: 0.93em;
	}
	.end {
		justify-content: end;
	}
	.others {
		gap: 0.3em;
		padding-top: 0.9em;
		border-top: 1px solid var(--_line);
	}
	.others li {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		gap: 0.4em;
		padding-block: 0.3em;
	}
	.others li > p {
		flex: 1 1 9em;
	}
	.others li > .box {
		flex-basis: 100%;
	}
	.others small {
		display: block;
	}
`;
