// The processor that we take from the 6502.ts package. A page can list and step a recorded run without it.

import cpuModule from '6502.ts/lib/machine/cpu/BatchedAccessCpu.js';
import { classIn } from './commonjs.ts';

export type Core = cpuModule;
export const Core: typeof cpuModule = /* @__PURE__ */ classIn(cpuModule);
