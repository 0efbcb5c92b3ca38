import { writeFileSync } from 'node:fs';
import { load } from 'tilewright';
import { optionReference } from './option-reference.mjs';

const tw = await load();
writeFileSync(new URL('../options.md', import.meta.url), optionReference(tw.describe()));
