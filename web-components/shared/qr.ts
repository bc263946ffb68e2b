import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** The most bytes that the largest QR code holds. */
const CAPACITY = 2953;
const QUIET_ZONE = 4;
const MODULE_PX = 4;

/** Black on white in any theme, as scanners expect. Null if the address is too long for one. */
export function qrCode(address: string, label: string): TemplateResult | null {
	if (address.length > CAPACITY) return null;
	const { size, data } = encode(address, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
	const squares = data.flatMap((row, y) =>
		row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
	);
	return html`<svg
		class="qr"
		role="img"
		aria-label=${label}
		viewBox="0 0 ${size} ${size}"
		width=${size * MODULE_PX}
		shape-rendering="crispEdges"
	>
		<rect width=${size} height=${size} fill="#fff" />
		<path d=${squares.join('')} fill="#000" />
	</svg>`;
}
