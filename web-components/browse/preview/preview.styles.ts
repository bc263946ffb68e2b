import { css } from 'lit';

export const styles = css`
	:host {
		display: flex;
		flex-direction: column;
		gap: 0.6em;
		min-height: 0;
	}
	.stage {
		container-type: size;
		position: relative;
		flex: 0 1 auto;
		width: 100%;
		min-height: 0;
		aspect-ratio: 63 / 88;
		overflow: hidden auto;
		border-radius: var(--_radius);
		scrollbar-width: thin;
	}
	.card {
		width: min(100cqw, 71.5cqh);
		margin-inline: auto;
	}
	.card:has(.face):not(:has(.unseen)) {
		min-width: min(100cqw, 16em);
	}
	/* A drawn card with much to say grows downwards where there is room. */
	:host(:not(.cramped)) .stage:has(.face):not(:has(.unseen)) {
		container-type: inline-size;
		aspect-ratio: auto;
	}
	.unseen {
		top: 0;
	}
	.vacant {
		aspect-ratio: 63 / 88;
		border: 1px dashed var(--_edge);
		border-radius: var(--_radius);
	}
	img {
		display: block;
		width: 100%;
		max-height: 100cqh;
		border-radius: 4.5% / 3.2%;
		object-fit: contain;
	}
	/* An image that comes quickly is not announced by a flash of the drawn card. */
	.waiting {
		animation: appear 0s 0.12s backwards;
	}
	@keyframes appear {
		from {
			opacity: 0;
		}
	}
	.stepper {
		justify-content: center;
		gap: 0.5em;
	}
	.step {
		width: 4.5em;
		min-height: var(--_control);
	}
	.step:last-child {
		border-color: transparent;
		color: var(--_on-accent);
		background-color: var(--_accent);
	}
	.count {
		font-size: 1.15em;
	}
`;
