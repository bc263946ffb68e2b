import { html, nothing, type TemplateResult } from 'lit';
import type { Gauge, Verdict } from '../../../core/builder/rules/verdict.ts';
import { localNumber as show } from '../../../core/shared/i18n.ts';

/** "12", "12 / 15", "12 / 60+" or "12 / 60–90". */
export function wordGauge({ amount, least, most }: Gauge): string {
	const hasLeast = Number.isFinite(least) && least !== 0 && least !== most;
	const now = Number.isNaN(amount) ? '–' : show(amount);
	if (most === Infinity) return hasLeast ? `${now} / ${show(least)}+` : now;
	return `${now} / ${hasLeast ? `${show(least)}–` : ''}${show(most)}`;
}

/** Falling short is the usual state of a list being built, so only too much is red. */
export function gauge(reading: Gauge): TemplateResult {
	const { amount, least, most } = reading;
	const look = amount > most ? 'danger' : amount < least ? 'muted' : '';
	return html`<bdi class="reading ${look}" dir="ltr">${wordGauge(reading)}</bdi>`;
}

export function furtherTotals({ totals }: Verdict): TemplateResult | typeof nothing {
	if (!totals.length) return nothing;
	return html`<ul class="totals">
		${totals.map((total) => html`<li><span>${total.label}</span> ${gauge(total)}</li>`)}
	</ul>`;
}
