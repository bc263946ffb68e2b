import { expect } from 'chai';
import { mount, until } from '../../../testing/builder.ts';
import { expectAccessible, openPanel } from '../../../testing/dialogs.ts';

async function start() {
	const { builder } = await mount();
	builder.bus.emit({ type: 'create', contents: { name: 'North', entries: [] } });
	const shown = await openPanel(builder, 'details');
	const [name, notes] = shown.all('input, textarea');
	await until(() => shown.panel.shadowRoot.activeElement === name);
	return { builder, bus: builder.bus, name, notes, ...shown };
}

function type(field, value) {
	field.value = value;
	field.dispatchEvent(new Event('input', { bubbles: true }));
}

describe('name and notes', () => {
	it('keeps what was typed when the dialog is dismissed', async () => {
		const { builder, bus, name, notes } = await start();
		type(name, ' <b>South</b> ');
		type(notes, 'One\nTwo');
		await expectAccessible(builder);
		builder.shadowRoot.querySelector('dialog').close();
		await until(() => bus.state.army.notes);
		expect(bus.state.army).to.include({ name: '<b>South</b>', notes: 'One\nTwo' });
	});

	it('keeps it when the page goes, and leaves the other field as it now is', async () => {
		const { bus, notes } = await start();
		type(notes, 'Mine');
		bus.emit({ type: 'set', details: { name: 'Theirs' } });
		window.dispatchEvent(new Event('pagehide'));
		expect(bus.state.army).to.include({ name: 'Theirs', notes: 'Mine' });
	});

	it('keeps it with its army, though that was deleted meanwhile', async () => {
		const { bus, notes, choose } = await start();
		type(notes, 'Mine');
		bus.emit({ type: 'delete', id: bus.state.army.id });
		await choose('Done');
		expect(bus.state.army).to.include({ name: 'North', notes: 'Mine', deleted: false });
	});

	it('says when a field is full', async () => {
		const { panel, name, texts } = await start();
		type(name, 'x'.repeat(80));
		await panel.updateComplete;
		expect(texts('[role=status]')).to.eql(['There is room for only 80 characters.']);
	});
});
