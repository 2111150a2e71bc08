import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { connect } from './client';

const WITH_PREVIEW = {
  workspace: { configuration: true, workspaceEdit: { documentChanges: true, changeAnnotationSupport: {} } },
  textDocument: { rename: { honorsChangeAnnotations: true } },
};
const STORY = 'সে ঢাকায় থাকে। ঢাকাই শাড়ি ভালো।';

const edited = (document, edits) => TextDocument.applyEdits(TextDocument.create('', '', 0, document.text()), edits);
const rename = (client, document, part, newName) =>
  client.request('textDocument/rename', { ...document.at(part), newName });

test('a doubtful occurrence needs confirmation, and its label says why', async () => {
  const client = await connect({ capabilities: WITH_PREVIEW });
  const document = client.open(STORY);
  const { documentChanges, changeAnnotations } = await rename(client, document, 'ঢাকায়', 'খুলনা');
  expect(
    documentChanges[0].edits.map(({ newText, annotationId }) => [newText, changeAnnotations[annotationId]]),
  ).toEqual([
    ['খুলনায়', { label: 'Sure', needsConfirmation: false }],
    ['খুলনাই', { label: '“ঢাকাই” may be a word of its own', needsConfirmation: true }],
  ]);
  expect(client.messages).toEqual([]);
});

test('with no doubtful occurrence there is nothing to confirm', async () => {
  const client = await connect({ capabilities: WITH_PREVIEW });
  const document = client.open('নদীর ধারে গ্রাম। নদীতে ঝড়।');
  expect(Object.keys(await rename(client, document, 'নদীর', 'খাল'))).toEqual(['changes']);
});

test('an editor without annotations gets the sure ones, and is told how many were left', async () => {
  const client = await connect();
  const document = client.open(STORY);
  const { changes } = await rename(client, document, 'ঢাকায়', 'খুলনা');
  expect(edited(document, changes[document.uri])).toBe('সে খুলনায় থাকে। ঢাকাই শাড়ি ভালো।');
  await expect
    .poll(() => client.messages.map(({ message }) => message))
    .toEqual(['Rename left 1 doubtful occurrence of “ঢাকা”.']);
});

test('an offered edit never overlaps a sure one', async () => {
  const client = await connect({ capabilities: WITH_PREVIEW });
  const document = client.open('---\ntitle: ঢাকায় ঢাকাই শাড়ি\n---\n', 'a.md', 'markdown');
  const result = await rename(client, document, 'ঢাকায়', 'ক: খ');
  const edits = result.changes?.[document.uri] ?? result.documentChanges[0].edits;
  expect(edited(document, edits)).toMatch(/^---\ntitle: "ক: খ\S+ ঢাকাই শাড়ি"\n---\n$/);
});

test('Convert to Cholito says where the words that it left will stand', async () => {
  const client = await connect();
  const document = client.open('তাহারা শুনিতেছিল।\nতুমি তাহা নাই বা করিলে।');
  const { edits, left, places } = await client.request('shobdo/cholito', { uri: document.uri });
  const converted = TextDocument.create('', '', 0, edited(document, edits));
  expect([left, places.map((range) => converted.getText(range))]).toEqual([1, ['নাই']]);
});
