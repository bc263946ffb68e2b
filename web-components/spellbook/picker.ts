import { __ } from '../../core/shared/i18n.ts';
import type { Action } from '../../core/spellbook/act.ts';
import { holds } from '../../core/spellbook/books.ts';
import { needsPreparing } from '../../core/spellbook/slot-assignment.ts';
import type { Spell } from '../../core/spellbook/spells.ts';
import { browse, BrowseController } from '../browse/controller.ts';
import type { BrowseIntent, BrowseState, RowAction } from '../browse/state.ts';
import { Bus } from '../shared/bus.ts';
import type { SpellbookSession } from './session.ts';
import { SPELL_WORDING } from './wording.ts';

/** What adding a spell from the list means on the tab in view. */
interface Purpose {
	title: string;
	label(name: string): string;
	/** Names the switch that hides the spells that do not suit. */
	narrowing: string;
	suits(spell: Spell): boolean;
	count(spell: Spell): number;
	/** Whether a spell can be added more than once. */
	repeats?: boolean;
	action(spells: Spell[]): Action;
}

function purposeOf({ view: { tab }, caster, book, rules }: SpellbookSession): Purpose | undefined {
	const free = !caster?.character.paysToLearn;
	if (tab === 'books') {
		if (!book) return undefined;
		const writer = book.own ? caster : undefined;
		return {
			title: __('Add to “%s”', book.name),
			label: (name) => __('Add %s', name),
			narrowing: writer ? __('Can learn') : __('Can be written'),
			suits(spell) {
				if (!rules.books.cantrips && spell.level === 0) return false;
				return writer ? !writer.whyBarred(spell) : !caster || caster.isOnList(spell);
			},
			count: ({ id }) => Number(holds(book, id)),
			action: (spells) =>
				writer
					? { type: 'learn', classKey: writer.key, spells, book: book.id, free }
					: { type: 'stock', book: book.id, spells },
		};
	}
	if (!caster?.taken.level) return undefined;
	const { key: classKey, character } = caster;
	if (tab === 'known' || caster.casting.casts === 'freely') {
		return {
			title: __('Learn spells'),
			label: (name) => __('Learn %s', name),
			narrowing: __('Can learn'),
			suits: (spell) => !caster.whyBarred(spell),
			count: (spell) => Number(caster.knows(spell)),
			action: (spells) => ({ type: 'learn', classKey, spells, free }),
		};
	}
	return {
		title: __('Prepare spells'),
		label: (name) => __('Prepare %s', name),
		narrowing: __('Known only'),
		suits: (spell) => caster.knows(spell) && needsPreparing(caster, spell),
		count: ({ id }) =>
			character.prepared.filter((entry) => entry.classKey === classKey && entry.spell === id)
				.length,
		repeats: caster.casting.casts === 'fromSlots',
		action: (spells) => ({ type: 'prepare', classKey, spells }),
	};
}

/** Hosts the builder's filters, list and preview, and turns their row action into the tab's. */
export class Picker {
	readonly bus: Bus<BrowseState, BrowseIntent>;
	purpose?: Purpose;
	/** The spells that are marked to be added together; null while each is added at once. */
	marked: Set<Spell> | null = null;
	/** What the press that is being handled does to the marks, if anything. */
	extending?: 'one' | 'range';
	private readonly session: SpellbookSession;
	private readonly browsing: BrowseController;
	private readonly openPreview: () => void;
	private narrowed = true;
	private seen: unknown[] = [];
	private shown = { list: undefined as unknown, levels: '', aim: '' };

	constructor(session: SpellbookSession, openPreview: () => void) {
		this.session = session;
		this.openPreview = openPreview;
		const state = {
			...browse(session.list.catalog),
			counts: new Map(),
			limits: null,
			actions: [],
			wording: SPELL_WORDING,
		};
		this.bus = new Bus<BrowseState, BrowseIntent>(state, (intent) => this.handle(intent));
		this.browsing = new BrowseController(this.bus, { linked: false });
		session.onClose = () => this.browsing.close();
	}

	/** Follows the session. It does nothing unless something that it shows has changed. */
	sync(): void {
		const { list, character, caster, book, view } = this.session;
		const inputs = [list, character, caster, book, view.tab, this.narrowed, this.marked];
		if (inputs.every((input, place) => input === this.seen[place])) return;
		this.seen = inputs;
		const aim = [character?.id, caster?.key, view.tab, view.tab === 'books' && book?.id].join();
		if (aim !== this.shown.aim) this.marked = null;
		this.shown.aim = aim;
		this.showLevels();
		const purpose = (this.purpose = purposeOf(this.session));
		const counts = list.all.map((spell): [string, number] => [
			spell.id,
			this.marked ? Number(this.marked.has(spell)) : (purpose?.count(spell) ?? 0),
		]);
		this.bus.publish({
			counts: new Map(counts),
			actions: purpose ? [this.rowAction(purpose)] : [],
			narrowing: purpose ? { label: purpose.narrowing, on: this.narrowed } : null,
		});
		this.browsing.restrict(
			purpose && this.narrowed ? ({ id }) => purpose.suits(list.get(id)!) : null,
		);
	}

	private showLevels(): void {
		const { list, caster } = this.session;
		const levelOf = (spell: Spell): number => caster?.levelOf(spell) ?? spell.level;
		const levels = list.all.map(levelOf).join('');
		if (list === this.shown.list && levels === this.shown.levels) return;
		if (list !== this.shown.list) this.marked = null;
		Object.assign(this.shown, { list, levels });
		const catalog = list.catalogFor(levelOf);
		const { selected } = this.bus.state;
		this.browsing.restrict(null);
		this.bus.publish({
			view: 'list',
			sort: { field: catalog.settings.costField!, direction: 1 },
			selected: (selected && catalog.get(selected.id)) ?? null,
		});
		this.browsing.show(catalog);
	}

	private rowAction({ label }: Purpose): RowAction {
		const marking = !!this.marked;
		return {
			name: 'add',
			icon: marking ? 'list' : 'plus',
			label: marking ? (name) => __('Select %s', name) : label,
			keys: ['+', '='],
			// A spell that cannot be added is refused with the reason.
			applies: () => true,
		};
	}

	/** Puts a spell in the preview. */
	show(id: string): void {
		this.bus.publish({ selected: this.bus.state.catalog.get(id) ?? null });
	}

	mark(spells: Iterable<Spell> | null): void {
		this.marked = spells && new Set(spells);
		this.session.update();
	}

	markMatches(): void {
		const { list } = this.session;
		const matches = this.bus.state.matches.map(({ id }) => list.get(id)!);
		this.mark([
			...(this.marked ?? []),
			...matches.filter((spell) => this.purpose?.repeats || !this.purpose?.count(spell)),
		]);
	}

	private toggle(spell: Spell): void {
		const marked = new Set(this.marked);
		if (!marked.delete(spell)) marked.add(spell);
		this.mark(marked);
	}

	/** As in a file manager, the row that was selected before is the first to be marked. */
	private extend(spell: Spell): void {
		const { matches, selected } = this.bus.state;
		const from = selected ? matches.indexOf(selected) : -1;
		if (from < 0 || (this.marked && this.extending === 'one')) return this.toggle(spell);
		const to = matches.findIndex(({ id }) => id === spell.id);
		const cards =
			this.extending === 'range'
				? matches.slice(Math.min(from, to), Math.max(from, to) + 1)
				: [matches[from], matches[to]];
		this.mark([...(this.marked ?? []), ...cards.map(({ id }) => this.session.list.get(id)!)]);
	}

	addMarked(): void {
		const spells = [...(this.marked ?? [])];
		if (!spells.length || !this.purpose) return;
		this.marked = null;
		this.session.change(this.purpose.action(spells));
	}

	private handle(intent: BrowseIntent): void {
		const spell = 'id' in intent ? this.session.list.get(intent.id) : undefined;
		if (intent.type === 'narrow') {
			this.narrowed = intent.on;
			this.session.update();
		} else if (intent.type === 'select') {
			if (this.extending && spell && this.purpose) this.extend(spell);
			this.extending = undefined;
			this.show(intent.id);
			if (intent.open && !this.marked) this.openPreview();
		} else if (intent.type !== 'act') this.browsing.handle(intent);
		else if (spell && this.marked) this.toggle(spell);
		else if (spell && this.purpose) this.session.change(this.purpose.action([spell]));
	}
}
