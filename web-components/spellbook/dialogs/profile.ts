import { html, nothing, type TemplateResult } from 'lit';
import { __, _n } from '../../../core/shared/i18n.ts';
import { schoolsToGiveUp } from '../../../core/spellbook/actions/profile.ts';
import {
	type Character,
	type ClassLevel,
	type CharacterProfile,
	USUAL_SCORE,
} from '../../../core/spellbook/character.ts';
import { mostMetamagic } from '../../../core/spellbook/metamagic.ts';
import { MOST_SCORE } from '../../../core/spellbook/read-character.ts';
import { castingOf, className, HIGHEST_CLASS_LEVEL } from '../../../core/spellbook/rule-set.ts';
import { randomId } from '../../shared/storage/local.ts';
import { icon, iconButton } from '../../shared/icons.ts';
import { button, fieldsFor, form, toggled } from '../controls.ts';
import type { SpellbookSession, DialogContent } from '../session.ts';
import { metamagicLabel } from '../wording.ts';

/** High enough that a new caster can cast, whichever ability the class uses. */
const STARTING_SCORE = 14;

const newClass = (key: string): ClassLevel => ({ key, level: 1, specialty: '', prohibited: [] });

function classFields(
	session: SpellbookSession,
	taken: ClassLevel,
	remove: () => void,
): TemplateResult {
	const { rules } = session;
	const field = fieldsFor(session);
	const specialist = castingOf(rules, taken.key)?.specialist;
	const toGiveUp = schoolsToGiveUp(rules, taken);
	const schools = rules.schools.filter(
		(school) => school !== taken.specialty && !specialist?.neverGivenUp.includes(school),
	);
	const specialties: [string, string][] = [
		['', __('None')],
		...rules.schools.map((school): [string, string] => [school, school]),
	];
	const specialize = (specialty: string): unknown =>
		Object.assign(taken, {
			specialty,
			prohibited: taken.prohibited.filter((school) => specialty && school !== specialty),
		});
	return html`<div class="line">
			${field.select(
				__('Class'),
				taken.key,
				rules.classes.map(({ key, name }) => [key, name]),
				(key) => Object.assign(taken, newClass(key), { level: taken.level }),
			)}
			${field.number(__('Level'), taken.level, [1, HIGHEST_CLASS_LEVEL], (level) => (taken.level = level))}
			${iconButton('close', __('Remove the class %s', className(rules, taken.key)), remove)}
		</div>
		${specialist ? field.select(__('Specialty'), taken.specialty, specialties, specialize) : nothing}
		${
			toGiveUp
				? html`<fieldset>
					<legend>${_n('Prohibited schools (choose %s)', 'Prohibited schools (choose %s)', toGiveUp)}</legend>
					<div class="checks">
						${schools.map((school) => field.check(school, taken.prohibited.includes(school), (on) => (taken.prohibited = toggled(taken.prohibited, school, on))))}
					</div>
				</fieldset>`
				: nothing
		}`;
}

/** Makes a character, or edits the one given. */
export function profileDialog(session: SpellbookSession, character?: Character): DialogContent {
	const { rules } = session;
	const field = fieldsFor(session);
	const first =
		rules.classes.find(({ casting }) => casting?.learns === 'books') ?? rules.classes[0];
	const { name = '', classes = [newClass(first.key)], metamagic = [] } = character ?? {};
	const scoreOf = (key: string): number =>
		character ? (character.abilities[key] ?? USUAL_SCORE) : STARTING_SCORE;
	const abilities = Object.fromEntries(
		Object.keys(rules.abilities).map((key) => [key, scoreOf(key)]),
	);
	const draft: CharacterProfile = structuredClone({ name, classes, metamagic, abilities });

	const save = (): void => {
		const profile = structuredClone(draft);
		const id = randomId();
		if (character) session.submit({ type: 'setProfile', profile });
		else if (session.dispatch({ type: 'create', id, profile })) session.choose(id);
	};
	const setClasses = (changed: ClassLevel[]): void => {
		draft.classes = changed;
		session.update();
	};
	const render = (): unknown => {
		const most = mostMetamagic(draft, rules);
		const ticked = draft.metamagic.length;
		const spare = rules.classes.find(
			({ key }) => !draft.classes.some((taken) => taken.key === key),
		);
		return form(
			html`${field.text(__('Name'), draft.name, (typed) => (draft.name = typed))}
				${draft.classes.map((taken) => classFields(session, taken, () => setClasses(toggled(draft.classes, taken, false))))}
				${spare ? html`<div>${button(html`${icon('plus')}${__('Add a class')}`, () => setClasses([...draft.classes, newClass(spare.key)]), { look: 'small' })}</div>` : nothing}
				<div class="line even">
					${Object.entries(rules.abilities).map(([key, label]) => field.number(label, draft.abilities[key], [1, MOST_SCORE], (score) => (draft.abilities[key] = score)))}
				</div>
				<fieldset ?hidden=${!most && !ticked}>
					<legend>${most === Infinity ? __('Metamagic') : __('Metamagic (%1$s of %2$s chosen)', ticked, most)}</legend>
					<div class="checks">
						${rules.metamagic.map((feat) => field.check(metamagicLabel(feat), draft.metamagic.includes(feat.key), (on) => (draft.metamagic = toggled(draft.metamagic, feat.key, on))))}
					</div>
				</fieldset>`,
			character ? __('Save') : __('Create the character'),
			save,
		);
	};
	return { title: character ? __('Edit the character') : __('New character'), render };
}
