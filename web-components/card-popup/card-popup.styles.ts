import { css } from 'lit';

export const popupStyles = css`
	/* Important, because only then do these win over the page's rules for the host. */
	:host {
		all: initial !important;
		display: contents !important;
	}
	.popup {
		position: fixed;
		z-index: 2147483647;
		inset: auto;
		width: min(var(--kb-popup-width, 260px), 100vw - 32px, max(180px, (100dvh - 16px) / 1.4));
		max-height: calc(100dvh - 16px);
		margin: 0;
		padding: 0;
		overflow: hidden auto;
		border: 0;
		border-radius: 12px;
		background: none;
		box-shadow: 0 8px 28px #0006;
		font-family: system-ui, sans-serif;
	}
	.message {
		margin: 0;
		padding: 12px 16px;
		color: #fff;
		background: #2c2f36;
		font-size: 14px;
		line-height: 1.4;
	}
	/* It is as large as an upright card, turned. */
	.popup:has(.landscape) {
		width: min(var(--kb-popup-width, 260px) * 1.4, 100vw - 32px);
	}
	.art {
		color: #fff;
		background: #22252b;
		font-size: 15px;
	}
	.art > img {
		display: block;
		width: 100%;
	}
	.values {
		position: relative;
		padding: 10px 12px 12px;
	}
	/* In a low window the values stand beside the art. */
	@media (max-height: 640px) and (min-width: 480px) {
		.popup:has(.art) {
			width: 440px;
		}
		.art {
			display: grid;
			grid-template-columns: 1fr 1fr;
			align-items: start;
		}
		.popup:has(.landscape) {
			width: min(560px, 100vw - 32px);
		}
		.landscape {
			grid-template-columns: 3fr 2fr;
		}
	}
`;
