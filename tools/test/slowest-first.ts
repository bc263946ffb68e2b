import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Short files that run long. */
const SLOW = /\/(journey-\w+|quick|oldest|start|site|editor)\.test\.ts$/;

/** A fresh clone has no timings, so Vitest goes by size, and would end with one worker idle. */
export class SlowestFirst extends BaseSequencer {
	override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
		const rank = ({ moduleId }: TestSpecification): number => Number(!SLOW.test(moduleId));
		return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
	}
}
