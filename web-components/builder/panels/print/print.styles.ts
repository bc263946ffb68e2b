import { css } from 'lit';

export const styles = css`
	.desk {
		display: grid;
		justify-content: center;
		padding: 1em;
		border-radius: var(--_radius);
		background: var(--_hover);
	}
	.miniature {
		overflow: hidden;
		box-shadow: 0 1px 6px #0005;
	}
	.paper {
		overflow: hidden;
		background: #fff;
		transform-origin: top left;
		forced-color-adjust: none;
	}
	.paper:dir(rtl) {
		transform-origin: top right;
	}
	.choices {
		display: flex;
		flex-wrap: wrap;
		gap: 0.6em;
	}
	label {
		display: grid;
		flex: 1 1 8em;
		gap: 0.25em;
		font-weight: 550;
	}
	select {
		font-weight: 400;
	}
	[role='status'] {
		display: grid;
		gap: 0.3em;
	}
`;
