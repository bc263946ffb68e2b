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

export const messageStyles = css`
	.messages {
		display: flex;
		flex-wrap: wrap;
	}
	.message {
		display: flex;
		flex: 1 1 100%;
		align-items: start;
		min-width: 0;
		background: var(--_tint);
		box-shadow: inset 0 1px var(--_line);
		font-size: 0.87em;
	}
	.notice {
		background: var(--_chosen);
	}
	.message > :first-child {
		flex: 1;
		min-width: 0;
	}
`;
