import { inject } from 'vitest';
import { keepServersIn } from './servers.ts';

keepServersIn(inject('sitesFolder'));
