#!/usr/bin/env node

import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serveSite } from './site-server.ts';

const { values } = parseArgs({ allowPositionals: true, options: { port: { type: 'string', default: '0' } } });
const site = await serveSite(fileURLToPath(new URL('../dist', import.meta.url)), Number(values.port));
console.log(`Inside Aviator is at ${site.url} (press Ctrl+C to stop)`);
