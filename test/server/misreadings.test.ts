import { expect, test } from 'vitest';
import { connect } from './client';

const RIVER = 'নদীর পানি বাড়ছে। গ্রামের মানুষ নদীতে মাছ ধরে। নৌকা নদী পার হয়।';

test.each([
  ['a.txt', Buffer.from(RIVER).toString('latin1'), /^a\.txt: this is double-encoded/],
  ['a.md', `# নদী\n\n\`\`\`\n${RIVER}\n\`\`\`\n`, /^a\.md: .* code blocks.* prose\.$/],
  ['b.txt', RIVER, undefined],
])('the user is told once what is not read in %s', async (name, text, message) => {
  const client = await connect();
  const story = client.open(text, name);
  await story.report();
  await story.report();
  expect(client.messages.map((shown) => shown.message)).toEqual(message ? [expect.stringMatching(message)] : []);
});
