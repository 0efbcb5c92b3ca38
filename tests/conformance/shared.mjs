import path from 'node:path';
import { root } from '../package/support/cli.mjs';

/** Outside data that may not be committed. It lies beside the checkout unless a setting says where. */
export const sharedData = process.env.TILEWRIGHT_DATA ?? path.join(root, '../shared/data');
