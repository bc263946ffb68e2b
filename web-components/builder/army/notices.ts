import type { TemplateResult } from 'lit';
import { importExportCode } from '../on-demand.ts';
import type { BuildChannel } from '../state.ts';
import { noticeBox, oneLine } from './parts.ts';

/** What the last import, export or clearing did, which for an import leads to its report. */
export function notices(bus: BuildChannel): TemplateResult {
	const { notice } = bus.state;
	const line = importExportCode?.reportSummary(bus) ?? oneLine(notice?.text);
	return noticeBox(bus, line, notice?.offers ?? [], { type: 'dismiss' });
}
