import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pooledUint8, pooledFloat64, pooledInt32 } from '../../../src/core/text/arrays';
import { StringTable, unitsOf } from '../../../src/core/text/string-table';

const word = fc.string({ unit: fc.constantFrom('ক', 'খ', 'া', 'a', '\0', '\uD800'), maxLength: 5 });

it('a table gives the ids that a map would, as it grows and once it is stored', () => {
  const property = fc.property(fc.array(word, { maxLength: 300, size: 'max' }), fc.array(word), (added, sought) => {
    const distinct = [...new Set(added)];
    const table = new StringTable();
    expect(added.map((text) => table.add(text))).toEqual(added.map((text) => distinct.indexOf(text)));
    const stored = new StringTable(structuredClone(table.strings));
    expect(stored.all()).toEqual(distinct);
    for (const text of sought) {
      expect(stored.find(text)).toBe(distinct.indexOf(text));
      expect(stored.findUnits(unitsOf(`খ${text}ক`), 1, text.length + 1)).toBe(distinct.indexOf(text));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

it('pooled arrays start as zeros and never overlap', () => {
  const request = fc.tuple(fc.constantFrom(pooledUint8, pooledInt32, pooledFloat64), fc.nat(5000));
  const property = fc.property(fc.array(request, { maxLength: 40, size: 'max' }), (requests) => {
    const arrays = requests.map(([make, length], n) => {
      const array = make(length);
      expect([array.length, array.some((value) => value !== 0)]).toEqual([length, false]);
      return array.fill(n + 1);
    });
    expect(arrays.filter((array, n) => array.some((value) => value !== n + 1))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
