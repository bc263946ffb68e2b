import { html, nothing, type TemplateResult } from 'lit';
import { __, __list } from '../../../core/shared/i18n.ts';
import { icon } from '../../shared/icons.ts';
import { rulesCode } from '../load-rules.ts';
import type { BuildChannel } from '../state.ts';
import { vacancy } from './parts.ts';

let waysCode: typeof import('./ways.ts') | undefined;

/** Only a game with leaders or starters has any. Their code comes ahead of the rules', which has it too. */
export function waysOf(bus: BuildChannel, onLoad: () => void): TemplateResult[] {
	const { leader, starters } = bus.state.catalog.settings;
	const code = rulesCode ?? waysCode;
	if (!code && (leader?.length || starters?.length)) {
		import('./ways.ts').then((loaded) => (waysCode = loaded)).then(onLoad, String);
	}
	return code?.waysToStart(bus, rulesCode?.hasLeaders) ?? [];
}

export const start = ({ state }: BuildChannel, ways: TemplateResult[]): TemplateResult =>
	vacancy(
		html`${ways.length ? nothing : icon('grid')}
			<p class="name">${__list(state, 'Start your army')}</p>
			${ways}
			<p class="muted">${ways.length ? __('Or press + on any card.') : __('Press + on a card, or double-click it, to add it.')}</p>`,
	);
