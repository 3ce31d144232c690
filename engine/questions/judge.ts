// Works out what became of each line by listening to what the routines return. It knows none of the game's rules.

import type { State } from '../game/index.ts';
import { ObjectId, type Stroke } from '../game/index.ts';
import type { CallName } from '../replay/index.ts';
import { forEachPixel } from '../replay/index.ts';
import type { Call } from '../trace/index.ts';
import { Depth, watch } from '../trace/index.ts';
import type { Verdict } from './verdict-names.ts';

export interface Ruling {
  readonly verdict: Verdict;
  /** The call that settled it, if the frame was recorded. */
  readonly call?: Call;
  /** The object that was to blame, and the call that hid it or, for the runway, its dashes. */
  readonly object?: number;
  readonly objectCall?: Call;
  /** The horizon has two, and so can a trail that is listed twice. */
  readonly strokes?: readonly Stroke[];
}

/** Rows of the view, from the bottom one to the top. */
export type Band = readonly [bottom: number, top: number];

/** The calls that `hear` takes any notice of. */
const WITNESSES: ReadonlySet<CallName> = new Set([
  'SetObjectCoords',
  'buildRunway',
  'isObjectVisible',
  'ProcessLine',
  'projectLine',
  'DrawClippedLine',
  'drawListedLine',
  'hasRoomToSearch',
  'wipeRows',
]);

export class Judge {
  readonly wipedBands: Band[] = [];
  #rulings: (Ruling | undefined)[] = [];
  #hiddenObjects: (Ruling | undefined)[] = [];
  #lastObject = 0;
  #runwayCall?: Call;
  #outcomes: (Stroke | Verdict)[] = [];
  #searchStopped = false;

  /** Runs some of the game, and hears it as it goes. */
  sitIn(run: () => unknown): void {
    const exit = (name: CallName, args: unknown[], result: unknown): void =>
      this.hear(name, args[1] as number, args[2] as number, result);
    watch({ depth: Depth.stateful, only: WITNESSES, exit }, run);
  }

  /** Hears of a call that has just returned. `subject` and `detail` are its first two arguments after the game. */
  hear(name: CallName, subject: number, detail: number, result: unknown, call?: Call): void {
    switch (name) {
      case 'SetObjectCoords':
        this.#lastObject = subject;
        this.#hiddenObjects[subject] = result ? { verdict: result as Verdict, call } : undefined;
        break;
      case 'buildRunway':
        this.#runwayCall = call;
        if (result === 'runwayOverflow')
          this.#hiddenObjects[ObjectId.runway] = { verdict: 'objectHidden', call };
        break;
      case 'isObjectVisible':
        this.#lastObject = subject;
        break;
      case 'ProcessLine':
        this.#rulings[subject] = this.#onPlacing(result as Verdict | null, call);
        break;
      case 'projectLine':
        if (result) this.#rulings[subject] = { verdict: result as Verdict, call };
        break;
      case 'DrawClippedLine':
        this.#outcomes.push(result as Stroke | Verdict);
        break;
      case 'drawListedLine':
        this.#rulings[subject] = this.#onDrawing(this.#rulings[subject], call);
        break;
      case 'hasRoomToSearch':
        this.#searchStopped = !result;
        break;
      case 'wipeRows':
        this.wipedBands.push([subject, detail]);
        break;
    }
  }

  /** The ruling on a line, given the state at the end of the frame. */
  rulingOn(line: number, end: State): Ruling {
    const ruling = this.#rulings[line];
    if (ruling) return this.#isWiped(ruling) ? { ...ruling, verdict: 'wiped' } : ruling;
    if (!end.linesToHide.includes(line)) return { verdict: 'notListed' };
    return { verdict: this.#searchStopped ? 'searchStopped' : 'waiting' };
  }

  #onPlacing(reason: Verdict | null, call?: Call): Ruling {
    if (reason === 'dashesTooFar') return { verdict: reason, call, objectCall: this.#runwayCall };
    if (reason !== 'objectHidden' && reason !== 'noBullet') return { verdict: reason ?? 'notDrawnYet', call };
    const object = this.#lastObject;
    const hidden = this.#hiddenObjects[object];
    const verdict = reason === 'noBullet' ? reason : (hidden?.verdict ?? reason);
    return { verdict, call, object, objectCall: hidden?.call };
  }

  #onDrawing(earlier: Ruling | undefined, call?: Call): Ruling {
    const outcomes = this.#outcomes.splice(0);
    const strokes = [
      ...(earlier?.strokes ?? []),
      ...outcomes.filter((outcome) => typeof outcome !== 'string'),
    ];
    if (strokes.length > 0) return { verdict: 'drawn', call, strokes };
    return { verdict: outcomes.includes('bufferFull') ? 'bufferFull' : 'clippedAway', call };
  }

  #isWiped({ strokes }: Ruling): boolean {
    if (!strokes || this.wipedBands.length === 0) return false;
    let survives = false;
    for (const stroke of strokes) {
      forEachPixel(stroke, (_, y) => {
        survives ||= !this.wipedBands.some(([bottom, top]) => y >= bottom && y <= top);
      });
    }
    return !survives;
  }
}

/** A WeakMap would keep every trace that was ever judged alive until the next full garbage collection. */
let latest: { root: Call; judge: Judge } | undefined;

/** The judge of a recorded frame, or of any call within one. */
export function judgeOf(root: Call): Judge {
  if (latest?.root === root) return latest.judge;
  const judge = new Judge();
  const report = (call: Call): void => {
    for (const child of call.children) if (child.stateful) report(child);
    judge.hear(call.name, call.args[0] as number, call.args[1] as number, call.result, call);
  };
  report(root);
  latest = { root, judge };
  return judge;
}
