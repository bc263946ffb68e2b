import { expect } from 'chai';
import { inSlices } from './slices.ts';

describe('inSlices', () => {
	it('lets other tasks run before the work is done', async () => {
		let interrupted = false;
		setTimeout(() => (interrupted = true));
		function* untilInterrupted() {
			while (!interrupted) yield;
			return 'done';
		}
		expect(await inSlices(untilInterrupted())).to.equal('done');
	});

	it('stops work that its caller has ended', async () => {
		const endless = (function* () {
			for (;;) yield;
		})();
		setTimeout(() => endless.return());
		expect(await inSlices(endless)).to.equal(undefined);
	});
});
