/** Scores the UNL generator on files whose blocks are each followed by their Bangla in `{bn}…{/bn}`. */
import { readFileSync } from 'node:fs';
import { Deconverter } from '../../src/core/unl/deconverter';
import { sourceEngine } from '../../training/data';
import { bleu } from './bleu';

const deconverter = new Deconverter(sourceEngine());

for (const path of process.argv.slice(2)) {
  const text = readFileSync(path, 'utf8');
  const references = Array.from(text.matchAll(/\{bn\}(.*)\{\/bn\}/g), (match) => match[1]);
  const pairs = deconverter.deconvert(text).sentences.map((said, i) => [said.text ?? '', references[i]] as const);
  for (const [i, [said, wanted]] of pairs.entries()) if (said !== wanted) console.log(`${i + 1}\t${said}\t${wanted}`);
  const exact = pairs.filter(([said, wanted]) => said === wanted).length;
  console.log(`${path}: ${exact} of ${pairs.length} exact, BLEU ${bleu(pairs).toFixed(3)}`);
}
