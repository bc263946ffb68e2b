import { css, html, nothing, type TemplateResult } from 'lit';
import { type Feature, hasFeature } from '../../../../core/cards/features.ts';
import { __, __list } from '../../../../core/shared/i18n.ts';
import type { BuildIntent, PanelName } from '../../state.ts';
import { icon, type Icon } from '../../../shared/icons.ts';
import {
	BIN,
	BRANCH,
	CHART,
	DEVICE,
	FILE,
	GLOBE,
	HAND,
	KEYBOARD,
	PENCIL,
	PRINTER,
} from '../../../shared/more-icons.ts';
import { offersKeeping } from '../../../shared/offline/offer.ts';
import { draftFormats, newDraft } from '../library/drafts.ts';
import { Panel } from '../panel.ts';
import { offersPublishing } from '../publish/offered.ts';

interface Item {
	icon: Icon;
	label: string;
	hint?: string;
	intent: BuildIntent;
	/** It is offered while any of these is on; always when absent. */
	features?: Feature[];
	needsCards?: boolean;
}

const panel = (name: PanelName): BuildIntent => ({ type: 'panel', name });

/** All that can be done with the open army and has no room on the first screen. */
export class MenuPanel extends Panel {
	static override styles = [
		Panel.styles,
		css`
			:host {
				gap: 0.4em;
				margin-inline: -0.4em;
			}
			ul + ul {
				padding-top: 0.4em;
				border-top: 1px solid var(--_line);
			}
			button {
				justify-content: start;
				gap: 0.8em;
				width: 100%;
				padding-block: 0.45em;
				text-align: start;
			}
			.icon {
				font-size: 1.15em;
				stroke-width: 1.7;
			}
			.icon:dir(rtl) {
				scale: -1 1;
			}
			small {
				display: block;
				font-weight: 400;
			}
		`,
	];

	readonly heading = this.bus.state.title;

	private get groups(): Item[][] {
		const { state } = this.bus;
		const formats = draftFormats(state, state);
		const drafts = formats.map((format): Item => ({
			icon: BRANCH,
			label: __list(state, 'Draft an army from this'),
			hint: __('%s, from these cards only', format.label),
			intent: { type: 'create', contents: newDraft(state, format, state.armies) },
			needsCards: true,
		}));
		const outputs: Item[] = [
			{ icon: 'share', label: __('Share'), intent: panel('share'), features: ['share'] },
			{ icon: FILE, label: __('Download'), intent: panel('files') },
			{
				icon: PRINTER,
				label: __('Print'),
				intent: panel('print'),
				features: ['print', 'proxies'],
			},
			{ icon: CHART, label: __('Charts'), intent: panel('charts'), features: ['charts'] },
			...(state.roster.sections.some(({ hand }) => hand)
				? [{ icon: HAND, label: __('Test hand'), intent: panel('hand') } as const]
				: []),
		];
		const starters: Item = {
			icon: 'shield',
			label: __list(state, 'Open a starter army'),
			intent: panel('starters'),
		};
		// With no cards too, since what was published from other armies is withdrawn there.
		const publish: Item = {
			icon: GLOBE,
			label: __('Publish'),
			hint: __list(state, 'Show it on this site, or see your published armies'),
			intent: panel('publish'),
		};
		const backUp: Item = {
			icon: 'shield',
			label: __('Back up or restore'),
			intent: panel('library'),
			features: ['backup'],
		};
		const keep: Item = {
			icon: DEVICE,
			label: __('Keep on this device'),
			hint: __('To open it with no signal'),
			intent: panel('keep'),
		};
		return [
			[
				{
					icon: PENCIL,
					label: __('Name and notes'),
					intent: panel('details'),
					features: ['armies'],
				},
				...drafts,
				...(state.catalog.settings.starters?.length ? [starters] : []),
				{ icon: 'paste', label: __('Import text or a file'), intent: { type: 'open-import-box' } },
			],
			[
				...(offersPublishing(state) ? [publish] : []),
				...outputs.map((item) => ({ ...item, needsCards: true })),
			],
			[
				// Otherwise the army's name leads there.
				...(hasFeature(state.catalog.settings, 'armies') ? [] : [backUp]),
				{ icon: BIN, label: __('Clear'), intent: { type: 'clear' }, needsCards: true },
				...(offersKeeping(state.keeper, state.catalog.settings) ? [keep] : []),
				{ icon: KEYBOARD, label: __('Keys'), intent: panel('keys') },
			],
		];
	}

	override render(): TemplateResult[] {
		const { settings } = this.bus.state.catalog;
		const isOn = ({ features }: Item): boolean =>
			features?.some((feature) => hasFeature(settings, feature)) ?? true;
		return this.groups
			.map((group) => group.filter(isOn))
			.filter((group) => group.length)
			.map((group) => html`<ul>${group.map((item) => this.renderItem(item))}</ul>`);
	}

	private renderItem({ icon: name, label, hint, intent, needsCards }: Item): TemplateResult {
		const disabled = !!needsCards && !this.bus.state.roster.lines.length;
		const choose = (): void => {
			if (disabled) return;
			if (intent.type !== 'panel') this.close();
			this.bus.emit(intent);
		};
		return html`<li>
			<button class="quiet" aria-disabled=${disabled} @click=${choose}>
				${icon(name)}
				<span>${label} ${hint ? html`<small class="muted">${hint}</small>` : nothing}</span>
			</button>
		</li>`;
	}
}
