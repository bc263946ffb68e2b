import { expect } from 'chai';
import { RowSlots } from './row-slots.ts';

describe('RowSlots', () => {
	const after = (before, now) => {
		const slots = new RowSlots();
		slots.assign([...before]);
		return slots.assign([...now]);
	};

	it('keeps the element of each row that stays, and hands on those that are free', () => {
		expect(after('abcd', 'bcde')).to.eql([1, 2, 3, 0]);
		expect(after('abcd', 'xacdb')).to.eql([4, 0, 2, 3, 1]);
	});

	it('moves no element when most rows are new', () => {
		expect(after('abcd', 'dxyz')).to.eql([0, 1, 2, 3]);
	});
});
