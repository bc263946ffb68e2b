import { createStore, set } from 'idb-keyval';
import { blankParty } from '../../core/spellbook/party.ts';
import { LISTS } from '../../core/spellbook/testing/table.ts';
import { RULE_SETS } from '../../presets/spellbook/index.ts';
import { randomId } from '../shared/storage/local.ts';
import '../spellbook/spellbook.ts';
import { attach, until } from './builder.ts';
import { User } from './user.ts';

class Caster extends User {
	tab = (name) => this.press(new RegExp(`^${name}`));

	/** The list has no rows until the browser's next frame has measured it, which a busy machine delays. */
	seesList = () => until(() => this.all('kb-card-list')[0]?.window.widthInEm);

	/** Finds a spell in the list, and presses its button. */
	async pick(verb, name) {
		await this.seesList();
		await this.within('kb-filters').set(/^Search/, name);
		await this.within('kb-card-list').press(`${verb} ${name}`);
	}

	showAll = () => this.within('kb-card-list').set(/^(Can learn|Known only)$/, false);

	group = (heading) =>
		this.all('.group')
			.map((group) => new User(group))
			.find((group) => group.text('h3').includes(heading));

	notice = () => this.text('.notice [role=status]');

	names = () => this.texts('#tab .spell .title');

	rows = () => this.texts('#tab .spell .about');

	books = () => this.texts('.spine');
}

/** A spellbook on the smallest desktop screen. The spells decide which rules it follows. */
export async function visit(rules, list = LISTS[rules.key], site = randomId()) {
	const spellbook = document.createElement('kb-spellbook');
	spellbook.style.cssText = 'width:780px;--kb-height:560px';
	attach(Object.assign(spellbook, { site, ruleSets: RULE_SETS, database: list.catalog }));
	const you = new Caster(spellbook);
	await until(() => you.all('[part=panel]').length);
	return you;
}

/** The same, with a character stored by an earlier visit. */
export async function playing({ rules, character }, list = LISTS[rules.key]) {
	const site = randomId();
	const key = [site, list.catalog.manifest.database, `characters-${rules.key}`, 'all'];
	const party = { ...blankParty(), characters: [character] };
	await set(key, party, createStore('kingdom-builder', 'records'));
	const you = await visit(rules, list, site);
	await you.seesList();
	return you;
}
