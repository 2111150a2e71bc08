import { describe, expect, it } from 'vitest';
import { readHtml } from '../../../../src/core/text/prose/html-page';
import { BODY, expectSameAsClean, sentences, TITLE, titles, wordsInFile } from './story';

describe('HTML', () => {
  it('reads as the clean text does', () => {
    const file = `<!DOCTYPE html>
<html><head><meta charset="utf-8"><TITLE>${TITLE}</TITLE>
<style>p > a { content: "বন্যা" }</style><script>if (a < b) write("<p>বন্যা</p>")</script></head>
<body><nav><a href="/">বন্যা</a></nav><!-- বন্যা -->
<p class="বন্যা">ঢাকায়&nbsp;<b>নদীর</b>

   পানি বাড়ছে। নদীতে <a href="/a?b&amp;c">নৌকা</a> চলে না।
<p>কৃষকের ধান পানিতে ডুবেছে। <svg><svg/><title>বন্যা</title></svg>কৃষক নৌকা খোঁজেন।
<footer><p>বন্যা</footer></body></html>`;
    expectSameAsClean(readHtml, file, `${TITLE}\n\n${BODY}`);
  });

  it.each([
    ['<ul><li>আম<li>জাম</ul><table><tr><td>লিচু<td>কলা', ['আম', 'জাম', 'লিচু', 'কলা']],
    ['আম<br/>জাম<div>লিচু</div>কলা', ['আম', 'জাম', 'লিচু', 'কলা']],
    ['<pre>আম\n\nজাম</pre><pre><code>a\nb</code></pre>', ['আম', 'জাম']],
    ['<ul class="top nav"><li>কলা<ul><li>কলা</ul></ul>আম<div ID=footer><div>কলা</div>কলা</div>জাম', ['আম', 'জাম']],
    ['<body class="nav"><div class="has-footer" title="footer">আম<div role="navigation">কলা<main>জাম', ['আম', 'জাম']],
    ['<head><title/><script src="a.js"/><style/></head><p>আম</p><p><![CDATA[জাম < লিচু]]></p>', ['আম', 'জাম < লিচু']],
    ['<script>//<![CDATA[\na("কলা")//]]></script><textarea/><p>আম</p>', ['আম']],
    ['---\nlayout: a\ntitle: আম\n---\n<p>জাম {{ a.b }} {% if c == "কলা" %}লিচু{% endif %}', ['আম', 'জাম লিচু']],
    ['<p>আম <code>a</p><p>জাম &lt; লিচু <a href="', ['আম', 'জাম < লিচু']],
  ])('finds the sentences of %j', (source, expected) => {
    expect(sentences(readHtml(source))).toEqual(expected);
  });

  it('takes the title and the headings for titles', () => {
    expect(titles(readHtml('<title>আম</title><h1></h1>লেখা<h3>\n <i>জাম</i> গাছ</h3>'))).toEqual(['আম', 'জাম গাছ']);
  });

  it('keeps a word whole across tags and entities', () => {
    expect(wordsInFile(readHtml, '<b>ঢাকা</b>য় &#2472;দ&#2496; র&zwj;্যালি')).toEqual([
      'ঢাকা</b>য়',
      '&#2472;দ&#2496;',
      'র&zwj;্যালি',
    ]);
  });
});

it('the metadata of a page is its descriptions and its forms', () => {
  const page = `<meta name="description" content="আম"><meta name="robots" content="all"><img src="কলা" alt='জাম &amp; লিচু'>
    <select><option value="কলা">বেল<option>তাল</select>`;
  expect(sentences(readHtml(page, undefined, 'metadata'))).toEqual(['আম', 'জাম & লিচু', 'বেল', 'তাল']);
  expect(readHtml(page, undefined, 'whole').text).toBe('');
});
