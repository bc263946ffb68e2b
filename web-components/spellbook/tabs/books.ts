import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { __, _n } from '../../../core/shared/i18n.ts';
import {
	countsPages,
	defaultBookOf,
	figuresOf,
	holds,
	kindOf,
	pagesFor,
	pagesUsed,
} from '../../../core/spellbook/books.ts';
import { type Book, type Character, spellOf } from '../../../core/spellbook/character.ts';
import { bySpellName } from '../../../core/spellbook/day.ts';
import { SPELL_LEVELS } from '../../../core/spellbook/rule-set.ts';
import type { Spell } from '../../../core/spellbook/spells.ts';
import { inGold, inPages, levelName } from '../../../core/spellbook/words.ts';
import { iconButton } from '../../shared/icons.ts';
import { BOOK, PENCIL } from '../../shared/more-icons.ts';
import { button } from '../controls.ts';
import { bookDialog } from '../dialogs/book.ts';
import { copyDialog } from '../dialogs/copy-spells.ts';
import { giveDialog, receiveDialog } from '../dialogs/give-and-receive.ts';
import type { SpellbookSession } from '../session.ts';
import { group, nothingHere, pickButton, spellRow } from './rows.ts';

const small = { look: 'small' };

function spine(session: SpellbookSession, character: Character, book: Book): TemplateResult {
	const { rules } = session;
	let standing = book.mastered ? __('Mastered') : __('Captured');
	if (book.own) standing = book === defaultBookOf(character) ? __('Own, default') : __('Own');
	const size = countsPages(rules)
		? `${pagesUsed(rules, book)}/${book.pages}`
		: _n('%s spell', '%s spells', book.entries.length);
	return html`<button class="spine ${book.own ? 'own' : ''}" aria-pressed=${book === session.book} @click=${() => session.show({ bookId: book.id })}>
		<bdi class="cut">${book.name}</bdi> <span class="notes cut">${standing} · ${size}</span>
	</button>`;
}

function figures({ rules }: SpellbookSession, book: Book): TemplateResult {
	const { used, free, costToWrite, paid, price, value } = figuresOf(rules, book);
	const pairs = [
		...(used === null
			? []
			: [
					[__('Pages used'), used],
					[__('Pages free'), free],
				]),
		[__('Cost to write'), inGold(costToWrite)],
		...(book.own ? [[__('Paid'), inGold(paid)]] : []),
		[__('Book’s own price'), inGold(price)],
		[
			rules.books.valuePerPage === undefined ? __('Cost to replace') : __('Pages sell for'),
			inGold(value),
		],
	];
	return html`<dl class="figures">${pairs.map(([name, figure]) => html`<div><dt>${name}</dt> <dd>${figure}</dd></div>`)}</dl>
		${used === null ? nothing : html`<div class="gauge" aria-hidden="true"><i .style="width:${(100 * used) / book.pages}%"></i></div>`}`;
}

function entryRow(
	session: SpellbookSession,
	book: Book,
	spell: Spell,
	level: number,
): TemplateResult {
	const { caster, rules } = session;
	const { name } = spell;
	const isKnown = !!caster?.choices.has(spell.id);
	const isOwned = caster?.character.books.some((each) => each.own && holds(each, spell.id));
	const barred = caster?.whyBarred(spell);
	const learn = (): unknown =>
		caster && session.change({ type: 'learn', classKey: caster.key, spells: [spell] });
	let main: unknown = nothing;
	if (caster && !barred && book.own && !isKnown)
		main = button(__('Learn'), learn, { label: __('Learn %s', name), look: 'small' });
	else if (caster && !barred && !book.own && !(isKnown && isOwned)) {
		main = button(__('Copy…'), () => session.open(copyDialog(session, caster.key, [spell])), {
			label: __('Copy %s', name),
			look: 'small',
		});
	}
	const erase = iconButton('close', __('Erase %s', name), () =>
		session.change({ type: 'erase', book: book.id, spell: spell.id }),
	);
	const notes = [
		countsPages(rules) && inPages(pagesFor(rules, level)),
		isKnown ? !book.own && __('Known') : __('Not known'),
		barred,
	];
	return spellRow(session, { spell, notes, buttons: [main, erase] });
}

function openBook(session: SpellbookSession, character: Character, book: Book): TemplateResult {
	const { caster, rules } = session;
	const entries = book.entries
		.map(({ spell, level }) => ({ spell: spellOf(character, spell), level }))
		.sort(bySpellName);
	const unknown = entries
		.map(({ spell }) => spell)
		.filter((spell) => caster && !caster.choices.has(spell.id) && !caster.whyBarred(spell));
	const kind = kindOf(rules, book);
	const canMaster = caster && (unknown.length > 0 || (!book.own && !book.mastered));
	const groups = SPELL_LEVELS.flatMap((level) => {
		const here = entries.filter((entry) => entry.level === level);
		const rows = repeat(
			here,
			({ spell }) => spell.id,
			({ spell }) => entryRow(session, book, spell, level),
		);
		return here.length
			? [
					group(
						levelName(level),
						html`<span class="tally">${_n('%s spell', '%s spells', here.length)}</span>`,
						[rows],
					),
				]
			: [];
	});
	return html`<div class="book">
			<div class="box-top">
				<h3><bdi>${book.name}</bdi> <span class="notes">${kind === rules.books.kinds[0] ? '' : kind.name}</span></h3>
				${button(__('Give…'), () => session.open(giveDialog(session, character, book)), small)}
				${iconButton(PENCIL, __('Edit the book'), () => session.open(bookDialog(session, book)))}
			</div>
			${figures(session, book)}
			<div class="buttons">
				${pickButton(session, __('Add spells'))}
				${canMaster ? button(__('Master'), () => session.change({ type: 'master', book: book.id, classKey: caster.key }), small) : nothing}
				${caster && !book.own && unknown.length > 1 ? button(__('Copy several…'), () => session.open(copyDialog(session, caster.key, unknown)), small) : nothing}
				${book.own && book !== defaultBookOf(character) ? button(__('Make default'), () => session.change({ type: 'makeDefault', book: book.id }), small) : nothing}
			</div>
		</div>
		${groups.length ? groups : nothingHere(BOOK, __('This book is blank. Add spells from the list.'))}`;
}

export function booksTab(session: SpellbookSession, character: Character): TemplateResult {
	const { book } = session;
	return html`<div class="tools">
			${button(__('New book…'), () => session.open(bookDialog(session, { own: true })), small)}
			${button(__('Captured book…'), () => session.open(bookDialog(session, { own: false })), small)}
			${button(__('Receive…'), () => session.open(receiveDialog(session)), small)}
		</div>
		${
			book
				? html`<div class="shelf" role="group" aria-label=${__('Books')}>${character.books.map((each) => spine(session, character, each))}</div>
					${openBook(session, character, book)}`
				: nothingHere(BOOK, __('This character has no books.'))
		}`;
}
