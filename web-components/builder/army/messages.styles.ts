import { css } from 'lit';

export const oneLineStyles = css`
	details {
		min-width: 0;
	}
	summary {
		display: flex;
		align-items: center;
		gap: 0.3em;
		min-height: var(--_control);
		padding-block: 0.3em;
		padding-inline: 0.9em 0.3em;
		cursor: pointer;
	}
	summary::-webkit-details-marker {
		display: none;
	}
	.gist {
		flex: 1;
		overflow: hidden;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	[open] > summary > .gist {
		white-space: normal;
		overflow-wrap: anywhere;
	}
	[open] > summary > .icon {
		rotate: 180deg;
	}
`;
