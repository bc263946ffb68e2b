import type { TemplateResult } from 'lit';
import type { BuildChannel } from '../state.ts';
import { caution } from './cautions.ts';
import { noticeBox } from './notice-box.ts';
import { oneLine } from './parts.ts';

/**
 * What the last import, export or clearing did, or else a caution: one at a time.
 *
 * @param report The line that leads to an import's report, once that code is here.
 */
export function notice(
	bus: BuildChannel,
	report?: (bus: BuildChannel) => TemplateResult | undefined,
): unknown {
	const { notice: last, unknown } = bus.state;
	// Lines that failed stay in view while the player goes on building.
	if (!last && unknown.every(({ optional }) => optional)) return caution(bus);
	const line = report?.(bus) ?? oneLine(last?.text);
	return noticeBox(bus, line, last?.offers ?? [], { type: 'dismiss' });
}
