import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { encode } from 'uqr';
import { __ } from '../../core/shared/i18n.ts';

/** The most bytes that the largest QR code holds. */
const CAPACITY = 2953;
const QUIET_ZONE = 4;
const MODULE_PX = 4;

/** A link's QR code, or the excuse where it is too long for one. */
export const qrCode = (address: string, excuse: string): unknown =>
	guard([address], () => (address.length > CAPACITY ? html`<p>${excuse}</p>` : draw(address)));

/** Black on white in any theme, as scanners expect. */
function draw(address: string): TemplateResult {
	const { size, data } = encode(address, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
	const squares = data.flatMap((row, y) =>
		row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
	);
	return html`<svg
		class="qr"
		role="img"
		aria-label=${__('QR code of the link')}
		viewBox="0 0 ${size} ${size}"
		width=${size * MODULE_PX}
		shape-rendering="crispEdges"
	>
		<rect width=${size} height=${size} fill="#fff" />
		<path d=${squares.join('')} fill="#000" />
	</svg>`;
}
