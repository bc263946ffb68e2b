import { html, nothing, type TemplateResult } from 'lit';
import { copiesIn } from '../../../../core/cards/values.ts';
import { hasFeature } from '../../../../core/cards/features.ts';
import { __, __list, _n, locale } from '../../../../core/shared/i18n.ts';
import { LIMITS } from '../../../../core/shared/limits.ts';
import {
	layOut,
	MARGIN,
	paginate,
	type Paper,
	PAPERS,
	usualPaper,
} from '../../../../core/builder/export/paper.ts';
import { bySection, playedLines } from '../../../../core/builder/army/roster.ts';
import { cardSize } from '../../../../core/cards/card-size.ts';
import { cardFaceStyles } from '../../../browse/card-face/card-face.styles.ts';
import { Panel } from '../panel.ts';
import { Art } from './art.ts';
import { styles } from './print.styles.ts';
import { type PageSetup, Printout } from '../../../shared/printout.ts';
import { fitFaces, proxyPage, proxyStyles } from './proxies.ts';
import { armySheet, sheetStyles } from './army-sheet.ts';

const SHEET_MARGIN = 15;
/** How much smaller than the paper its preview is. */
const MINIATURE = 0.27;

const paperStyles = [cardFaceStyles, sheetStyles, proxyStyles];

interface Job extends PageSetup {
	/** None where it cannot be printed; a note then says why. */
	pages: TemplateResult[];
	notes: string[];
	waiting?: boolean;
	/** Whether any card has a back of its own. */
	hasBacks?: boolean;
}

/** Prints an army sheet or proxies. While it is open, so does the browser's own Print command. */
export class PrintPanel extends Panel {
	static override styles = [Panel.styles, styles, paperStyles];
	static override properties = {
		kind: { state: true },
		paper: { state: true },
		sides: { state: true },
	};

	readonly heading = __('Print');
	declare private kind?: string;
	declare private paper?: Paper;
	declare private sides?: string;
	private readonly art = new Art(this);
	private readonly printout = new Printout(paperStyles);
	private job?: Job;

	override render(): TemplateResult {
		const { roster, catalog } = this.bus.state;
		const kinds = (['print', 'proxies'] as const).filter((key) =>
			hasFeature(catalog.settings, key),
		);
		this.job = undefined;
		if (!roster.lines.length)
			return html`<p>${__list(this.bus.state, 'Add some cards first: this army is empty.')}</p>`;
		const isProxies = (this.kind ?? kinds[0]) === 'proxies';
		const paper = this.paper ?? usualPaper(navigator.language);
		const job = (this.job = isProxies ? this.proxies(paper) : this.sheet());
		const ready = job.pages.length > 0 && !job.waiting;
		return html`<div class="choices" ?hidden=${!kinds.includes('proxies')}>
				<label ?hidden=${kinds.length < 2}>
					${__('What to print')}
					<select @change=${(event: Event) => (this.kind = chosen(event))}>
						<option value="print">${__list(this.bus.state, 'Army sheet')}</option>
						<option value="proxies">${__('Proxies')}</option>
					</select>
				</label>
				<label ?hidden=${!isProxies}>
					${__('Paper')}
					<select @change=${(event: Event) => (this.paper = chosen(event) as Paper)}>
						<option value="A4" ?selected=${paper === 'A4'}>${__('A4')}</option>
						<option value="Letter" ?selected=${paper === 'Letter'}>${__('US Letter')}</option>
					</select>
				</label>
				<label ?hidden=${!job.hasBacks}>
					${__('Sides')}
					<select @change=${(event: Event) => (this.sides = chosen(event))}>
						<option value="both">${__('Fronts and backs')}</option>
						<option value="fronts" ?selected=${this.sides === 'fronts'}>${__('Fronts only')}</option>
					</select>
				</label>
			</div>
			${job.pages.length ? miniature(job, paper) : nothing}
			<div role="status" class=${job.notes.length ? '' : 'unseen'}>${job.notes.map((note) => html`<p>${note}</p>`)}</div>
			<div class="buttons">
				<button class="primary" aria-disabled=${!ready} @click=${() => ready && window.print()}>
					${isProxies ? __('Print the proxies') : __list(this.bus.state, 'Print the army sheet')}
				</button>
			</div>`;
	}

	override updated(): void {
		if (!this.job?.pages.length || !this.isConnected) return this.printout.remove();
		this.printout.show(this.job.pages, this.job, getComputedStyle(this).direction);
		[this.printout.root, this.renderRoot].forEach(fitFaces);
	}

	override disconnectedCallback(): void {
		super.disconnectedCallback();
		this.printout.remove();
	}

	private sheet(): Job {
		return { pages: [armySheet(this.bus.state)], margin: SHEET_MARGIN, notes: [] };
	}

	private proxies(paper: Paper): Job {
		const { roster, catalog } = this.bus.state;
		const { settings, manifest } = catalog;
		const refuse = (note: string): Job => ({ pages: [], margin: MARGIN, notes: [note] });
		const layout = layOut(cardSize(settings), paper);
		const size = cardSize(settings)
			.map((side) => side.toLocaleString(locale()))
			.join(' × ');
		if (!layout) return refuse(__('A card of %s mm does not fit on this paper.', size));
		const played = bySection(playedLines(roster.lines), roster.sections).flatMap(
			({ lines }) => lines,
		);
		if (!played.length)
			return refuse(
				__list(this.bus.state, 'None of this army’s cards is in a section that is played.'),
			);
		if (copiesIn(played) > LIMITS.tableCards) {
			return refuse(
				__list(
					this.bus.state,
					'At most %s proxies print at once. Split the army.',
					LIMITS.tableCards,
				),
			);
		}
		const lines = played.map((line) => ({
			...line,
			image: this.art.of(line.card, manifest),
			back: this.art.backOf(line.card, manifest),
		}));
		const withBacks = this.sides !== 'fronts';
		const hasBacks = lines.some(({ back }) => back);
		// Each copy's back comes straight after it, to go in the same sleeve.
		const faces = lines.flatMap((line) => {
			const back = { ...line, image: line.back, label: __('Back of %s', line.label) };
			const sides = (withBacks && back.image ? [line, back] : [line]).map((side) => ({
				...side,
				quantity: 1,
				landscape: this.art.isLandscape(side.image ?? ''),
			}));
			return Array<typeof sides>(line.quantity).fill(sides).flat();
		});
		const pages = paginate(faces, layout);
		const waiting = lines.some(
			({ image, back }) => image === undefined || (withBacks && back === undefined),
		);
		const drawn = lines.filter(({ image }) => image === null).map(({ label }) => label);
		const notes = [
			_n(
				'%1$s page, with cards of %2$s mm.',
				'%1$s pages, with cards of %2$s mm.',
				pages.length,
				size,
			),
			__('For the true size, print at a scale of 100%, not “fit to page”.'),
			// A page cannot tell whether the browser obeys its `@page` rule.
			layout.page[0] > layout.page[1]
				? __(
						'If your browser’s preview has more pages or cuts cards off, choose this paper there, in landscape, with margins of %s mm or less.',
						MARGIN,
					)
				: __(
						'If your browser’s preview has more pages or cuts cards off, choose this paper there, in portrait, with margins of %s mm or less.',
						MARGIN,
					),
		];
		if (withBacks && hasBacks)
			notes.push(__('Each back follows its front, to go in the same sleeve.'));
		if (waiting) notes.push(__('Loading the card images…'));
		else if (drawn.length && drawn.length < lines.length) {
			notes.push(
				__(
					'These cards have no image, and are drawn from their data: %s.',
					[...new Set(drawn)].join(', '),
				),
			);
		} else if (drawn.length) {
			notes.push(__('No images could be loaded, so the cards are drawn from their data.'));
		}
		return {
			// Laying out every page anew as each image arrives would freeze a phone.
			pages: pages
				.slice(0, waiting ? 1 : undefined)
				.map((page) => proxyPage(page, layout, settings)),
			size: layout.page,
			margin: MARGIN,
			notes,
			waiting,
			hasBacks,
		};
	}
}

const chosen = ({ target }: Event): string => (target as HTMLSelectElement).value;

/** The first page, small. */
function miniature({ pages, size, margin }: Job, paper: Paper): TemplateResult {
	const [width, height] = size ?? PAPERS[paper];
	const box = (scale: number) => `width:${width * scale}mm;height:${height * scale}mm`;
	return html`<div class="desk" inert>
		<div class="miniature" .style=${box(MINIATURE)}>
			<div class="paper" .style="${box(1)};padding:${margin}mm;transform:scale(${MINIATURE})">${pages[0]}</div>
		</div>
	</div>`;
}
