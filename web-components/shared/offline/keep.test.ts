import { expect } from 'chai';
import { Refusal } from '../../../core/shared/refusal.ts';
import { mount, until } from '../../testing/builder.ts';
import { expectAccessible, openPanel } from '../../testing/dialogs.ts';
import { homeScreenAdvice, sizeOf } from './words.ts';

/** A device whose storing the test steps through. */
function fakeDevice(changes = {}) {
	const device = {
		held: { kept: false },
		asked: [],
		status: async () => device.held,
		measure: async () => ({ pageBytes: 412_000, artBytes: 3e6 }),
		keep: (withArt, report, signal) =>
			new Promise((resolve, reject) => {
				device.asked.push(withArt);
				signal.addEventListener('abort', () => reject(signal.reason));
				const finish = (missingArt = 0) => {
					const at = +new Date(2030, 2, 4, 15, 30);
					device.held = { kept: true, withArt, bytes: 412_000, at };
					resolve({ missingArt });
				};
				Object.assign(device, { report, finish, fail: reject });
			}),
		forget: async () => void (device.held = { kept: false }),
		...changes,
	};
	return device;
}

async function builderOn(device, settings = {}) {
	const { builder } = await mount({ settings });
	builder.bus.publish({ keeper: async () => device });
	return builder;
}

async function open(builder) {
	const dialog = await openPanel(builder, 'keep');
	const shows = (text) => until(() => dialog.texts('kb-keep').join().includes(text));
	return { ...dialog, shows };
}

describe('Keep on this device', () => {
	it('says the size first, shows progress, and then what is kept', async () => {
		const device = fakeDevice();
		const builder = await builderOn(device);
		const { shows, choose, all, focused } = await open(builder);
		await shows('Keep (410 kB)');
		all('input')[0].click();
		await shows('Keep (about 3.4 MB)');
		expect(device.asked).to.eql([]);
		await expectAccessible(builder);

		await choose('Keep');
		expect(device.asked).to.eql([true]);
		device.report(1, 4);
		await shows('25%');
		expect(focused()).to.include('Storing…');
		await expectAccessible(builder);

		device.finish(2);
		await shows('With art, as of Mar 4, 2030');
		await shows('No picture was found for 2 card fronts or backs');
		expect(focused()).to.include('Kept on this device');
		await expectAccessible(builder);

		await choose('Remove');
		await shows('Removed from this device');
		await shows('Keep (');
		expect(device.held.kept).to.equal(false);
	});

	it('goes on while its dialog is closed, and can add the art later', async () => {
		const device = fakeDevice();
		const builder = await builderOn(device);
		const first = await open(builder);
		await first.shows('Keep (');
		await first.choose('Keep');
		await openPanel(builder, 'keys');
		device.report(1, 2);
		const { shows, choose } = await open(builder);
		await shows('50%');
		device.finish();
		await shows('Text only');
		await choose('Add the art (about 3 MB)');
		expect(device.asked).to.eql([false, true]);
	});

	it('offers no art where the game has none, and can be cancelled or fail', async () => {
		const device = fakeDevice({ measure: async () => ({ pageBytes: 1000, artBytes: 0 }) });
		const { shows, choose, all } = await open(await builderOn(device));
		await shows('Keep (');
		expect(all('input')).to.eql([]);
		await choose('Keep');
		await choose('Cancel');
		await shows('Cancelled. Nothing was changed.');
		await choose('Keep');
		device.fail(new Refusal('full', 'The storage is full.'));
		await shows('The storage is full.');
		await shows('Keep (');
	});

	it('gives the reason where a page cannot be kept, and nothing to press', async () => {
		const held = { kept: false, refused: 'This site has no HTTPS.' };
		const { shows, all } = await open(await builderOn(fakeDevice({ held })));
		await shows(held.refused);
		expect(all('button')).to.eql([]);
	});

	it('can try again to learn the size', async () => {
		const device = fakeDevice({ measure: () => Promise.reject(new TypeError('Failed to fetch')) });
		const { shows, choose } = await open(await builderOn(device));
		await shows('Check your connection');
		device.measure = fakeDevice().measure;
		await choose('Try again');
		await shows('Keep (');
	});

	it('shows and removes a copy with no connection, and no complaint', async () => {
		const device = fakeDevice({
			held: { kept: true, withArt: false, bytes: 1000, at: 0 },
			measure: () => Promise.reject(new Refusal('offline', 'No connection.')),
		});
		const { shows, choose, all, texts } = await open(await builderOn(device));
		await shows('Text only');
		expect(texts('button')).to.eql(['Remove from this device']);
		await choose('Remove');
		await shows('Keep it again');
		await shows('Removed from this device');
		expect(all('.danger')).to.eql([]);
	});

	it('is in the menu unless the owner has switched it off', async () => {
		for (const offline of [true, false]) {
			const builder = await builderOn(fakeDevice(), { features: { offline } });
			const { texts } = await openPanel(builder, 'menu');
			expect(texts('button').join().includes('Keep on this device')).to.equal(offline);
		}
	});

	it('rounds sizes as a person would', () => {
		expect([12, 412_345, 996_000, 12_600_000, 1_250e6].map(sizeOf)).to.eql([
			'1 kB',
			'410 kB',
			'1 MB',
			'13 MB',
			'1.3 GB',
		]);
	});

	it('tells an iPad from a Mac', () => {
		const advice = (maxTouchPoints) => homeScreenAdvice({ userAgent: 'Macintosh', maxTouchPoints });
		expect(advice(5)).to.include('Share');
		expect(advice(0)).to.include('Bookmark');
	});
});
