import { describeFormula } from '../../core/rules/describe.ts';
import { ruleField } from '../../core/rules/fields.ts';
import { parseFormula } from '../../core/rules/parse.ts';
import { counterNames, listWords, sectionLabels } from '../../core/settings/rule-words.ts';
import { readGroup, verbNames } from '../rules/terms.ts';

/** A game's settings without anything that the Rules tab edits. */
export const withoutRules = ({
	format,
	title,
	fields,
	costField,
	idField,
	nullLabel,
	budget,
	imagePattern,
	symbols,
	typeField,
	groupPrintings,
}) => ({
	...{ format, title, fields, costField, idField, nullLabel, budget, imagePattern },
	...{ symbols, typeField, groupPrintings },
});

/** Ticks choices in a menu of checkboxes, which opens outside `part`. */
export async function pick(screen, part, menu, choices) {
	await part.press(new RegExp(`^${menu}:`));
	const popover = screen.part(menu, '.kb-picker-parts');
	for (const { source, typed, text } of choices.map((one) => (one.text ? one : { text: one }))) {
		if (source) await popover.select('Where the values come from', source);
		if (typed) await popover.fill('Search, or type a value', text);
		await popover.tick(text);
	}
	await part.press(new RegExp(`^${menu}:`));
}

/**
 * Enters a game's rules on the Rules tab, control by control. Conditions are typed, or with `menus`
 * built from menus wherever they have no group.
 */
export async function enterRules(screen, game, { menus = false } = {}) {
	const labelOf = (key) => ruleField(game, key).label;
	const formatLabel = (key) => game.formats.find((one) => one.key === key).label;
	const nameOf = (held) => describeFormula(held, game);

	async function term(line, { field, verb, denied, values }) {
		await line.select('Field', field ? labelOf(field) : 'The card');
		await line.select('Comparison', verbNames()[verb][+denied]);
		if (verb === 'in') {
			await line.select('Section', game.sections.find(({ key }) => key === values[0]).label);
		} else if (values.length) {
			const choices = values.map((value) =>
				value?.type
					? { source: 'From the leader', text: nameOf(value) }
					: {
							source: values.some((one) => one?.type) && 'Values',
							typed: true,
							text: value ?? `${game.nullLabel} (empty)`,
						},
			);
			await pick(screen, line, 'Values', choices);
		}
	}

	async function condition(part, text) {
		if (!text) return;
		const { joiner, parts } = readGroup(text, game);
		if (!menus || parts.some((one) => one.joiner)) {
			await part.press('Type it');
			return part.fill('Typed condition', text);
		}
		for (const [place, one] of parts.entries()) {
			await part.press('Add a condition');
			await term(part.part(`Condition ${place + 1}`), one);
		}
		if (joiner === 'or') await part.select('How the conditions are joined', 'or');
	}

	async function formula(editor, label, text) {
		if (!text) return;
		const part = editor.part(label);
		const menu = label === 'Measure' ? label : `${label}: where the limit comes from`;
		const tree = parseFormula(text, game);
		if (tree.type === 'number') return part.fill(label, text);
		if (tree.type !== 'apply' && !tree.where) return part.select(menu, nameOf(tree));
		await part.select(menu, 'a formula');
		await part.fill('Formula', text);
	}

	async function limits(editor, { least, most, formats }) {
		await formula(editor, 'At least', least);
		await formula(editor, 'At most', most);
		for (const { key, label } of formats ? game.formats : []) {
			if (!formats.includes(key)) await editor.part('Applies in').tick(label, false);
		}
	}

	async function add(button, { key, label }) {
		await screen.press(button);
		await screen.part(button).fill('Label', label);
		await screen.part(button).fill('Key', key);
		await screen.part(button).press('Add');
	}

	for (const [place, { label, budget }] of (game.formats ?? []).entries()) {
		await screen.press('Add a format');
		await screen.part(`Format ${place + 1}`).fill('Label', label);
		await screen.part(`Format ${place + 1}`).fill('Budget', String(budget ?? ''));
	}
	if (game.startFormat) await screen.select('Starting format', formatLabel(game.startFormat));

	if (game.derived) await screen.press(/^Derived fields/);
	for (const [place, field] of (game.derived ?? []).entries()) {
		await add('Add a derived field', field);
		const editor = screen.part(`Derived field ${place + 1}`);
		await pick(screen, editor, 'Fields to look in', field.from.map(labelOf));
		await editor.fill('Words', field.words.join('\n'));
	}
	if (game.derived) await screen.press(/^Derived fields/);

	await screen.press(/^Printings/);
	if (game.sameCard)
		await pick(screen, screen, 'Fields that make the same card', game.sameCard.map(labelOf));
	if (game.otherNamesField)
		await screen.select('Field of other names', labelOf(game.otherNamesField));
	await condition(screen.part('Never listed'), game.unlisted);
	await screen.press(/^Printings/);

	await screen.press(/^Word and counter/);
	if (game.listWord) await screen.select('Word for a list', listWords()[game.listWord]);
	if (game.counter) await screen.select('Counter', counterNames()[game.counter]);
	await screen.press(/^Word and counter/);

	for (const [place, section] of (game.sections ?? []).entries()) {
		await add('Add a section', section);
		const editor = screen.part(`Section ${place + 1}`);
		await editor.press('More options');
		await condition(editor.part('Holds'), section.cards);
		await limits(editor, section);
		for (const name of ['byChoice', 'leads', 'uncounted', 'unseen']) {
			if (section[name]) await editor.tick(sectionLabels()[name]);
		}
		if (section.hand) await editor.fill('Opening hand', String(section.hand));
		if (section.aliases) await editor.fill('Other headings', section.aliases.join('\n'));
		await editor.press('Close');
	}

	for (const [place, rule] of game.rules.entries()) {
		await screen.press('Another rule');
		const editor = screen.part(`Rule ${place + 1}`);
		await condition(editor.part('Cards'), rule.cards);
		await formula(editor, 'Measure', rule.measure);
		await editor.press('More options');
		if (rule.each) {
			await editor.select(
				'For each',
				rule.each === true ? 'card' : `value of ${labelOf(rule.each)}`,
			);
		}
		await limits(editor, rule);
		for (const [label, holding] of [
			['Only when', rule.when],
			['Unless', rule.unless],
		]) {
			await condition(editor.part(label), holding?.cards);
			if (holding?.copies) await editor.part(label).fill('Number of cards', String(holding.copies));
		}
		if (rule.total) await editor.fill('Show as a total', rule.total);
		if (rule.label) await editor.fill('Wording for players', rule.label);
		if (rule.advice) await editor.tick('Guide suggestions without warning');
	}
}
