import { describe } from 'vitest';
import { hasNative } from '../support/site.ts';
import { journey } from './journey.ts';

describe.skipIf(!hasNative)('on native PHP with MariaDB', () => journey('native'));
