import { describe } from 'vitest';
import { journey } from './journey.ts';

describe('on embedded WordPress', () => journey('embedded'));
