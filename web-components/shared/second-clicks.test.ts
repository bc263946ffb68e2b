import { expect } from 'chai';
import { mount, pause, until } from '../testing/builder.ts';
import { User } from '../testing/user.ts';

/** A tap as an iPhone reports one, which never counts a second. */
function tap(target, time, { x = 10, pointerType = 'touch', detail = 1 } = {}) {
	const init = { bubbles: true, composed: true, cancelable: true, clientX: x, clientY: 300 };
	for (const event of [
		new PointerEvent('pointerdown', { ...init, pointerType }),
		new MouseEvent('mousedown', { ...init, detail }),
		new MouseEvent('click', { ...init, detail }),
	]) {
		target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
	}
}

describe('a second tap on a phone', () => {
	let you, army, row;
	const dialogs = () => you.all('dialog[open]');
	const remove = () => you.control('button', 'Remove one Grunt');

	async function openPreview(how?) {
		tap(row('kb-card-list', 'grunt'), 1000, how);
		await until(() => you.all('dialog[open] kb-preview')[0]?.hasUpdated);
	}

	beforeEach(async () => {
		const mounted = await mount({ width: 375 });
		({ army, row } = mounted);
		you = new User(mounted.builder);
		await you.press('Add Grunt', 'Add Grunt');
	});

	it('finds the row still uncovered, and adds a copy as a double-click does', async () => {
		tap(row('kb-card-list', 'grunt'), 1000);
		await you.root.updateComplete;
		expect(you.all('dialog')).to.have.length(0);
		tap(row('kb-card-list', 'grunt'), 1150, { x: 20 });
		await pause(400);
		expect([army(), dialogs().length]).to.eql([['3 Grunt'], 0]);
	});

	it('does nothing in a preview that has opened under it, unlike the taps after it', async () => {
		await openPreview();
		tap(remove(), 1400, { x: 20 });
		expect(army()).to.eql(['2 Grunt']);
		tap(remove(), 3000);
		tap(remove(), 3100);
		expect(army()).to.eql([]);
	});

	it('is a tap of its own at another spot', async () => {
		await openPreview();
		tap(remove(), 1400, { x: 100 });
		expect(army()).to.eql(['1 Grunt']);
	});

	it('does not close that preview by its backdrop', async () => {
		await openPreview();
		tap(dialogs()[0], 1400);
		expect(dialogs()).to.have.length(1);
	});

	it('does not press what a closed dialog has uncovered', async () => {
		await openPreview();
		tap(you.control('button', 'Close'), 3000);
		tap(you.within('kb-card-list').control('button', 'Add Archer'), 3200);
		expect(army()).to.eql(['2 Grunt']);
	});

	it('is dropped from a slow double-click too', async () => {
		await openPreview({ pointerType: 'mouse' });
		tap(remove(), 1400, { pointerType: 'mouse', detail: 2 });
		expect(army()).to.eql(['2 Grunt']);
	});
});
