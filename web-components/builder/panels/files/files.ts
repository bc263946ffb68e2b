import { css, html, nothing, type TemplateResult } from 'lit';
import { copiesIn } from '../../../../core/cards/values.ts';
import { hasFeature } from '../../../../core/cards/features.ts';
import { imageAddresses, isWebAddress } from '../../../../core/cards/images.ts';
import { __, __list } from '../../../../core/shared/i18n.ts';
import { LIMITS } from '../../../../core/shared/limits.ts';
import { writeList } from '../../../../core/lists/write.ts';
import { bySection, playedLines } from '../../../../core/builder/army/roster.ts';
import { armyCsv } from '../../../../core/builder/export/csv.ts';
import { type Deck, savedObject } from '../../../../core/builder/export/tabletop.ts';
import { icon } from '../../../shared/icons.ts';
import { download, fileName } from '../../../shared/download.ts';
import { Panel } from '../panel.ts';
import { Art } from '../print/art.ts';

type Line = Deck['lines'][number];

interface FileKind {
	name: string;
	about: string;
	extension: string;
	type: string;
	/** Absent where there can be no such file; a caution then says why. */
	write?: () => string;
	cautions?: string[];
}

/** The open army as a file to download. */
export class FilesPanel extends Panel {
	static override styles = [
		Panel.styles,
		css`
			li {
				display: grid;
				grid-template-columns: minmax(0, 1fr) auto;
				align-items: center;
				gap: 0.5em 1em;
				padding-block: 0.75em;
				border-top: 1px solid var(--_line);
			}
			li:last-child {
				padding-bottom: 0;
			}
			.cautions {
				display: grid;
				grid-column: 1 / -1;
				gap: 0.4em;
				font-size: 0.92em;
			}
			.cautions p {
				padding: 0.5em 0.75em;
				border-radius: calc(var(--_radius) * 0.7);
				background: var(--_chosen);
			}
		`,
	];
	static override properties = { outcome: { state: true } };

	readonly heading = __list(this.bus.state, 'Download the army');
	declare private outcome?: string;
	private readonly art = new Art(this);

	override render(): TemplateResult {
		const { army, roster, allCards, situation } = this.bus.state;
		const { settings, formatKey } = situation;
		if (!roster.lines.length)
			return html`<p>${__list(this.bus.state, 'Add some cards first: this army is empty.')}</p>`;
		const text: FileKind = {
			name: __('Text'),
			about: __('One card a line. The builder can import it again.'),
			extension: 'txt',
			type: 'text/plain;charset=utf-8',
			write: () => `${writeList(army.entries, allCards, settings, { formatKey })}\n`,
		};
		const csv: FileKind = {
			name: __('CSV'),
			about: __('Every card with its values, for a spreadsheet.'),
			extension: 'csv',
			type: 'text/csv;charset=utf-8',
			write: () =>
				armyCsv(
					bySection(roster.lines, roster.sections).flatMap(({ lines }) => lines),
					settings,
				),
		};
		return html`<ul>
				${this.renderKind(text)} ${hasFeature(settings, 'csv') ? this.renderKind(csv) : nothing}
				${hasFeature(settings, 'tabletop') ? this.renderKind(this.tabletop()) : nothing}
			</ul>
			<p role="status" class=${this.outcome ? '' : 'unseen'}>${this.outcome ?? nothing}</p>`;
	}

	private renderKind({ name, about, extension, type, write, cautions }: FileKind): TemplateResult {
		const save = (): void => {
			if (!write) return;
			const file = fileName(this.bus.state.title, extension);
			download(file, write(), type);
			this.outcome = __('Look for %s among your downloads.', file);
		};
		return html`<li>
			<div>
				<h3>${name}</h3>
				<p class="muted">${about}</p>
			</div>
			<button aria-label=${__('Download: %s', name)} aria-disabled=${!write} @click=${save}>
				${icon('down')}${__('Download')}
			</button>
			${
				cautions
					? html`<div class="cautions" aria-live="polite">
							${cautions.map((caution) => html`<p>${caution}</p>`)}
						</div>`
					: nothing
			}
		</li>`;
	}

	private tabletop(): FileKind {
		const { roster, title, catalog } = this.bus.state;
		const { manifest, settings } = catalog;
		const kind = {
			name: __('Tabletop Simulator'),
			about: __('Put this file in Tabletop Simulator’s Saves/Saved Objects folder.'),
			extension: 'json',
			type: 'application/json',
		};
		const played = playedLines(roster.lines);
		if (!played.length)
			return {
				...kind,
				cautions: [
					__list(this.bus.state, 'None of this army’s cards is in a section that is played.'),
				],
			};
		if (copiesIn(played) > LIMITS.tableCards) {
			const caution = __list(
				this.bus.state,
				'A saved object holds at most %s cards. Split the army.',
				LIMITS.tableCards,
			);
			return { ...kind, cautions: [caution] };
		}
		// An image that fails here keeps its address, since the fault may be the player's connection.
		const lines = played.map((line) => ({
			...line,
			image: absolute(this.art.of(line.card, manifest) ?? imageAddresses(line.card, manifest)[0]),
			ownBack: absolute(this.art.backOf(line.card, manifest) ?? line.card._back?.[1]),
		}));
		const deck = { title, lines, back: absolute(settings.cardBack) };
		// Only loading a back at an address shows that it exists.
		if (played.some(({ card }) => this.art.backOf(card, manifest) === undefined))
			return { ...kind, cautions: [__('Checking the card images…')] };
		const possible = deck.back ?? lines.some(({ image, ownBack }) => image ?? ownBack);
		return {
			...kind,
			write: possible ? () => savedObject(deck, settings)! : undefined,
			cautions: this.cautionsFor(deck),
		};
	}

	private cautionsFor({ lines, back }: Deck): string[] {
		const { manifest } = this.bus.state.catalog;
		const names = (test: (line: Line) => unknown): string => {
			const labels = [...new Set(lines.filter(test).map(({ label }) => label))];
			return labels.length > 1 && lines.every(test) ? __('all of them') : labels.join(', ');
		};
		const bare = names(({ image, ownBack }) => !image && !ownBack);
		const backOnly = names(({ image, ownBack }) => !image && ownBack);
		const failed = names(({ card, image }) => image && this.art.of(card, manifest) === null);
		const kindOf = ({ card, image }: Line) =>
			// Until a card's addresses have been tried, the one to ask about is not known.
			image && this.art.of(card, manifest) !== undefined ? this.art.kindAt(image) : null;
		const kindsOf = (line: Line) => [
			...(line.image ? [kindOf(line)] : []),
			...(line.ownBack ? [this.art.kindAt(line.ownBack)] : []),
		];
		const odd = names((line) => kindsOf(line).includes('other'));
		const cmyk = names((line) => kindsOf(line).includes('cmyk'));
		const backless = names(({ ownBack }) => !ownBack);
		const backKind = back && backless && this.art.kindAt(back);
		const isChecking =
			backKind === undefined || lines.some((line) => !kindsOf(line).every(Boolean));
		return [
			bare &&
				(back
					? __('These cards have no image, and show the card back: %s.', bare)
					: __('These cards have no image, and are left out: %s.', bare)),
			backOnly && __('These cards have no image, and show their back on both sides: %s.', backOnly),
			failed && __('No image could be loaded for these cards, so they may be blank: %s.', failed),
			odd &&
				__(
					'Tabletop Simulator reads only PNG and JPG images, so these cards may be blank: %s.',
					odd,
				),
			cmyk &&
				__(
					'Tabletop Simulator cannot read CMYK images, so these cards may be blank until the site’s owner saves them as RGB: %s.',
					cmyk,
				),
			backKind === 'other' &&
				__('The card back is not a PNG or JPG image, so it may be blank in Tabletop Simulator.'),
			backKind === 'cmyk' &&
				__(
					'The card back is a CMYK image, so it may be blank until the site’s owner saves it as RGB.',
				),
			!back &&
				backless &&
				(lines.some(({ ownBack }) => ownBack)
					? __('These cards have no back, and show their face on both sides: %s.', backless)
					: __('This site has no card back, so cards show their face on both sides.')),
			isChecking && __('Checking the card images…'),
		].filter((caution): caution is string => !!caution);
	}
}

function absolute(address?: string): string | null {
	try {
		return address && isWebAddress(address) ? new URL(address, document.baseURI).href : null;
	} catch {
		return null;
	}
}
