// The state as it lies in the original's memory. memory.json gives the addresses, least significant byte first.

import type { Cell, Changes, FlatEntry, FlatState, FlatValue } from '../replay/index.ts';
import layout from './memory.json' with { type: 'json' };

/** All that holds the original's state. A BBC Micro keeps the last two in its hardware. */
export interface MachineState {
  readonly memory: Uint8Array;
  seed: number;
  palette: number[];
}

type Place =
  | { kind: 'number'; bytes: number[]; signed: boolean }
  | { kind: 'table'; bytes: number[]; signed: boolean; count: number; stride: number }
  | { kind: 'colourCycle'; bytes: number[]; logic: number }
  | { kind: 'decimal' | 'fuel'; bytes: number[] }
  | { kind: 'scattered'; addresses: number[] }
  | { kind: 'list'; items: number; length: number; lastIndex?: number }
  | { kind: 'ring'; items: number; front: number; back: number }
  | { kind: 'strokes'; columns: number[]; firstSlot: number; lastSlot: number }
  | { kind: 'damage'; table: number; entries: number[] }
  | CanopyPlace
  | { kind: 'outside' };
type CanopyPlace = { kind: 'canopy'; start: number; rows: number; rowBytes: number; bandStride: number };

const PLACES = layout.fields as Record<string, Place>;

/** Far quicker than Array.from, and there are thousands of entries in every frame. */
function listOf<T>(length: number, entry: (index: number) => T): T[] {
  const list: T[] = [];
  for (let index = 0; index < length; index++) list.push(entry(index));
  return list;
}

function readNumber(memory: Uint8Array, bytes: number[], signed = false, offset = 0): number {
  const value = bytes.reduceRight((total, address) => 256 * total + memory[address + offset], 0);
  const spare = 32 - 8 * bytes.length;
  return signed ? (value << spare) >> spare : value;
}

function writeNumber(memory: Uint8Array, bytes: number[], value: number, offset = 0): void {
  for (const [place, address] of bytes.entries()) memory[address + offset] = value >> (8 * place);
}

/** The first of the two bytes of the screen that hold eight pixels. The other is 8 further on. */
function screenAddress({ start, rowBytes, bandStride }: CanopyPlace, index: number): number {
  const row = Math.floor(index / rowBytes);
  return start + bandStride * (row >> 3) + (row & 7) + 16 * (index % rowBytes);
}

/** The view from the cockpit, as the engine keeps it: one plane and then the other. */
export function canopyIn(memory: Uint8Array): Uint8Array {
  const place = PLACES.canopy as CanopyPlace;
  const plane = place.rows * place.rowBytes;
  const canopy = new Uint8Array(2 * plane);
  for (let index = 0; index < plane; index++) {
    const address = screenAddress(place, index);
    canopy[index] = (memory[address] << 4) | (memory[address + 8] & 0x0f);
    canopy[plane + index] = (memory[address] & 0xf0) | (memory[address + 8] >> 4);
  }
  return canopy;
}

function writeCanopy(memory: Uint8Array, place: CanopyPlace, canopy: readonly number[]): void {
  const plane = place.rows * place.rowBytes;
  for (let index = 0; index < plane; index++) {
    const address = screenAddress(place, index);
    memory[address] = (canopy[plane + index] & 0xf0) | (canopy[index] >> 4);
    memory[address + 8] = (canopy[plane + index] << 4) | (canopy[index] & 0x0f);
  }
}

/** Lists may be of any length: this must read whatever is there. */
function readField(state: MachineState, name: string): FlatValue {
  const { memory } = state;
  const place = PLACES[name];
  switch (place.kind) {
    case 'outside':
      return name === 'seed' ? state.seed : [...state.palette];
    case 'number':
      return readNumber(memory, place.bytes, place.signed);
    case 'colourCycle':
      return readNumber(memory, place.bytes);
    case 'table':
      return listOf(place.count, (index) =>
        readNumber(memory, place.bytes, place.signed, index * place.stride),
      );
    case 'decimal':
      return place.bytes.reduceRight(
        (total, at) => 100 * total + 10 * (memory[at] >> 4) + (memory[at] & 15),
        0,
      );
    case 'fuel':
      return memory[place.bytes[0]] + 64 * memory[place.bytes[1]];
    case 'scattered':
      return place.addresses.map((address) => memory[address]);
    case 'list':
      return listOf(memory[place.length], (index) => memory[place.items + index]);
    case 'ring': {
      const front = memory[place.front];
      return listOf(
        (memory[place.back] - front) & 255,
        (index) => memory[place.items + ((front + 1 + index) & 255)],
      );
    }
    case 'strokes':
      return listOf((memory[place.lastSlot] + 1 - place.firstSlot) & 255, (index) =>
        place.columns.map((column) => memory[column + place.firstSlot + index]),
      );
    case 'damage':
      return place.entries.filter((entry) => memory[place.table + entry] !== entry);
    case 'canopy':
      return btoa(Reflect.apply(String.fromCharCode, null, canopyIn(memory)));
  }
}

function writeSingle(state: MachineState, place: Place, value: number): void {
  const { memory } = state;
  if (place.kind === 'outside') state.seed = value;
  else if (place.kind === 'decimal') writeNumber(memory, place.bytes, Number.parseInt(String(value), 16));
  else if (place.kind === 'fuel') writeNumber(memory, place.bytes, (value & 255) + 1024 * (value >> 8));
  else if ('bytes' in place) writeNumber(memory, place.bytes, value);
  if (place.kind === 'colourCycle') memory[place.logic] = value >= 128 ? 64 : 128;
}

function writeEntries(state: MachineState, place: Place, entries: readonly FlatEntry[]): void {
  const { memory } = state;
  const numbers = entries as readonly number[];
  switch (place.kind) {
    case 'outside':
      state.palette = [...numbers];
      break;
    case 'table':
      for (const [index, value] of numbers.entries())
        writeNumber(memory, place.bytes, value, index * place.stride);
      break;
    case 'scattered':
      for (const [index, address] of place.addresses.entries()) memory[address] = numbers[index];
      break;
    case 'list':
      memory.set(numbers, place.items);
      memory[place.length] = numbers.length;
      if (place.lastIndex !== undefined) memory[place.lastIndex] = numbers.length - 1;
      break;
    case 'ring':
      memory[place.front] = memory[place.back] - numbers.length;
      for (const [index, line] of numbers.entries())
        memory[place.items + ((memory[place.front] + 1 + index) & 255)] = line;
      break;
    case 'strokes':
      memory[place.lastSlot] = place.firstSlot + entries.length - 1;
      for (const [index, stroke] of (entries as readonly number[][]).entries())
        for (const [part, column] of place.columns.entries())
          memory[column + place.firstSlot + index] = stroke[part];
      break;
    case 'damage':
      for (const entry of place.entries) memory[place.table + entry] = numbers.includes(entry) ? 255 : entry;
      break;
    case 'canopy':
      writeCanopy(memory, place, numbers);
  }
}

/** The entries of a table or list, or the canopy's bytes. */
export function entriesOf(value: Exclude<FlatValue, number>): readonly FlatEntry[] {
  return typeof value === 'string' ? Array.from(atob(value), (byte) => byte.charCodeAt(0)) : value;
}

/** The bytes that would give a cell this value. Only plain numbers and tables have any. */
export function bytesOfCell({ field, index = 0 }: Cell, value: number): { address: number; byte: number }[] {
  const place: Place | undefined = PLACES[field];
  if (place?.kind !== 'number' && place?.kind !== 'table') return [];
  const offset = place.kind === 'table' ? index * place.stride : 0;
  return place.bytes.map((address, nth) => ({ address: address + offset, byte: (value >> (8 * nth)) & 255 }));
}

/** Every field, sorted by name, just as `flatState` gives the engine's. */
export function readMachineState(state: MachineState): FlatState {
  return Object.fromEntries(Object.keys(PLACES).map((name) => [name, readField(state, name)]));
}

/** Makes a scenario's changes. Any to the dashboard's own fields are passed over, since no flight depends on those. */
export function changeMachineState(state: MachineState, changes: Changes): void {
  for (const [name, change] of Object.entries(changes)) {
    const place = PLACES[name];
    if (!place) continue;
    if (typeof change === 'number') writeSingle(state, place, change);
    else if (typeof change === 'string' || Array.isArray(change))
      writeEntries(state, place, entriesOf(change));
    else writeEntries(state, place, Object.assign([...entriesOf(readField(state, name) as string)], change));
  }
}
