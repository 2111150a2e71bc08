import fc from 'fast-check';
import JSZip from 'jszip';
import { describe, expect, it } from 'vitest';
import { ShobdoError } from '../../src/core/errors';
import { readDocx } from '../../src/io/docx';
import { BODY, TITLE, titles } from '../core/text/prose/story';
import { keywords } from '../engine';

const part = (root, xml) =>
  `<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${xml}</w:${root}>`;

function docx(body, parts = {}) {
  const zip = new JSZip().file('word/document.xml', part('document', `<w:body>${body}</w:body>`));
  for (const [name, xml] of Object.entries(parts)) zip.file(`word/${name}.xml`, part(name, xml));
  return zip.generateAsync({ type: 'uint8array', compression: 'DEFLATE', compressionOptions: { level: 1 } });
}

const font = (name) => `<w:rFonts w:ascii="${name}"/>`;
const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (runs, style) => `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}${runs}</w:p>`;
const style = (id, xml, attributes = 'w:type="paragraph"') =>
  `<w:style ${attributes} w:styleId="${id}">${xml}</w:style>`;
const textOf = async (body, parts) => readDocx(await docx(body, parts)).text;

/** Where some fields stand in an entry of an archive's directory. */
const [FLAGS, CHECKSUM, SIZE] = [8, 16, 24];

/** Changes a field in the last entry of an archive's directory. */
function claiming(field, value, archive) {
  const bytes = Buffer.from(archive);
  bytes.writeUInt32LE(value, bytes.lastIndexOf('PK\x01\x02') + field);
  return bytes;
}

const SUTONNY = font('SutonnyMJ');

describe('.docx', () => {
  it('reads as the clean text does, with headings as titles', async () => {
    const styles = style('H', '<w:name w:val="heading 1"/>') + style('Headline', '<w:basedOn w:val="H"/>');
    const body = BODY.split('\n\n').map((text) => paragraph(run(text)));
    const prose = readDocx(await docx(paragraph(run(TITLE), 'Headline') + body.join('<w:p/>'), { styles }));
    expect(prose.text).toBe(`${TITLE}\n\n${BODY}`);
    expect(titles(prose)).toEqual([TITLE]);
    expect(keywords(prose)).toEqual(keywords(`${TITLE}\n\n${BODY}`));
  });

  it('reads cells, line breaks and footnotes, but not deleted text', async () => {
    const runs = `${run('আম')}<w:r><w:br/><w:footnoteReference w:id="2"/></w:r><w:del>${run('কলা')}</w:del>${run('জাম')}`;
    const footnotes = `<w:footnote w:id="2">${paragraph(run('লিচু'))}</w:footnote>`;
    expect(await textOf(`<w:tbl><w:tr><w:tc>${paragraph(runs)}</w:tc></w:tr></w:tbl>`, { footnotes })).toBe(
      'আম\nজাম\n\nলিচু',
    );
  });

  it('reads the signs of symbol fonts, even in a Bijoy run', async () => {
    const sign = (name, code) => `<w:r><w:rPr>${SUTONNY}</w:rPr><w:sym w:font="${name}" w:char="${code}"/></w:r>`;
    const runs = run('আম ') + sign('Symbol', 'F061') + sign('Unknown', 'F061') + sign('Symbol', '00B1') + run('৫');
    expect(await textOf(paragraph(runs))).toBe('আম α±৫');
  });

  it('reads tracked changes as accepted', async () => {
    const unmarked = `<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>${run('ঢাকা')}</w:p>`;
    const restyled = run(' GPS', `<w:rPrChange><w:rPr>${SUTONNY}</w:rPr></w:rPrChange>`);
    const moved = `<w:moveFrom>${run('আম')}</w:moveFrom><w:ins>${run('র')}</w:ins>${restyled}`;
    expect(await textOf(unmarked + paragraph(moved))).toBe('ঢাকার GPS');
  });

  it('reads a text box once, after its paragraph', async () => {
    const box = `<w:txbxContent>${paragraph(run('লিচু'))}</w:txbxContent>`;
    const forms = `<mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent>`;
    expect(await textOf(paragraph(`${run('আম')}<w:r>${forms}</w:r>${run(' জাম')}`))).toBe('আম জাম\n\nলিচু');
  });

  it('gives back any paragraphs, however runs split them', async () => {
    const text = fc.string({ unit: fc.constantFrom('নদী', 'ি', ' ', '<', '&', '🌊', 'জল'.repeat(3000)) });
    const escaped = (piece) => piece.replaceAll('&', '&amp;').replaceAll('<', '&#60;');
    const holds = fc.asyncProperty(fc.array(fc.array(text, { maxLength: 4 })), async (paragraphs) => {
      const body = paragraphs.map((runs) => paragraph(runs.map((piece) => run(escaped(piece))).join('\n')));
      const lines = paragraphs.flatMap((runs) => runs.join('').trim() || []);
      expect((await textOf(body.join(''))) === lines.join('\n\n')).toBe(true);
    });
    await fc.assert(holds, { seed: 1, numRuns: 20 });
  });

  it('gives the whole text or a refusal, whichever byte is damaged', async () => {
    const whole = await docx(paragraph(run(TITLE)));
    const holds = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
      const result = await Promise.resolve(whole.with(at, byte))
        .then(readDocx)
        .catch((error) => error);
      if (!(result instanceof ShobdoError)) expect(result.text).toBe(TITLE);
    });
    await fc.assert(holds, { seed: 1, numRuns: 300 });
  });

  it('does not take the parts of an embedded document for its own', async () => {
    const zip = await JSZip.loadAsync(await docx(paragraph(run('আম'))));
    zip.file('word/embeddings/inner.docx', await docx(paragraph(run('জাম'))));
    expect(readDocx(await zip.generateAsync({ type: 'uint8array', streamFiles: true })).text).toBe('আম');
  });

  it('reads a size from the Zip64 extension', async () => {
    const whole = Buffer.from(await docx(paragraph(run('আম'))));
    const [entry, end] = [whole.lastIndexOf('PK\x01\x02'), whole.lastIndexOf('PK\x05\x06')];
    const extension = Buffer.of(1, 0, 8, 0, ...whole.subarray(entry + SIZE, entry + SIZE + 4), 0, 0, 0, 0);
    whole.writeUInt16LE(extension.length, entry + 30);
    const bytes = Buffer.concat([whole.subarray(0, end), extension, whole.subarray(end)]);
    expect(readDocx(claiming(SIZE, 0xffffffff, bytes)).text).toBe('আম');
  });

  it('converts Bijoy runs, even when they split a syllable', async () => {
    const runs = [run('†', SUTONNY), run(''), run('bŠKv নদীতে ', font('JamunaMJ')), run('GPS', font('SutonnyOMJ'))];
    expect(await textOf(paragraph(runs.join('')))).toBe('নৌকা নদীতে GPS');
  });

  it.each([
    ['the defaults', `<w:docDefaults><w:rPrDefault><w:rPr>${SUTONNY}</w:rPr></w:rPrDefault></w:docDefaults>`],
    ['the default style', style('Normal', `<w:rPr>${SUTONNY}</w:rPr>`, 'w:type="paragraph" w:default="1"')],
    ['a parent style', style('A', `<w:rPr>${SUTONNY}</w:rPr>`) + style('Body', '<w:basedOn w:val="A"/>')],
    ['a character style', style('Letters', `<w:rPr>${SUTONNY}</w:rPr>`, 'w:type="character"')],
  ])('finds a Bijoy font in %s, unless a run names another', async (_, styles) => {
    const runs = [
      run('Avg', '<w:rStyle w:val="Letters"/>'),
      run(' mango', font('Arial')),
      run(' tree', '<w:rFonts w:asciiTheme="minorHAnsi"/>'),
    ];
    expect(await textOf(paragraph(runs.join(''), 'Body'), { styles })).toBe('আম mango tree');
  });

  it.each(['Kalpurush ANSI', 'Siyam Rupali ANSI', 'Li Abu J M Akkas ANSI V1', 'KalpurushANSI', 'SUTONNYMJ'])(
    'takes %s for a Bijoy font',
    async (name) => expect(await textOf(paragraph(run('Avg', font(name))))).toBe('আম'),
  );

  it.each(['Kalpurush', 'Siyam Rupali', 'Expansiva', 'Open Sans'])('takes %s for no Bijoy font', async (name) => {
    expect(await textOf(paragraph(run('Avg', font(name))))).toBe('Avg');
  });

  it('reads each character in the font that Word gives it', async () => {
    const high = '<w:rFonts w:ascii="Arial" w:hAnsi="SutonnyMJ"/>';
    const runs = [
      run('Avg ', '<w:rFonts w:hAnsi="SutonnyMJ"/>'),
      run('†', high) + run('bŠKv', SUTONNY) + run(' Rafi’s', high),
      run(' নদী GPS', '<w:rFonts w:ascii="SutonnyMJ" w:cs="Vrinda"/><w:cs/>'),
    ];
    expect(await textOf(paragraph(runs.join('')))).toBe('আম নৌকা Rafi’s নদী GPS');
  });

  it('reads Bijoy glyphs that Word stores as symbols', async () => {
    const sign = (name, code) => `<w:r><w:sym w:font="${name}" w:char="${code}"/></w:r>`;
    const runs =
      sign('SutonnyMJ', 'F086') + run('b\uF08AK', SUTONNY) + sign('SutonnyMJ', '0076') + sign('Vrinda', '09B0');
    expect(await textOf(paragraph(runs))).toBe('নৌকার');
  });

  it('finds a Bijoy font in the theme', async () => {
    const fonts =
      '<a:majorFont><a:latin typeface="Arial"/></a:majorFont><a:minorFont><a:latin typeface="SutonnyMJ"/></a:minorFont>';
    const runs =
      run('Avg', '<w:rFonts w:asciiTheme="minorHAnsi"/>') + run(' tree', '<w:rFonts w:asciiTheme="majorAscii"/>');
    const zip = await JSZip.loadAsync(await docx(paragraph(runs)));
    zip.file('word/theme/theme1.xml', `<a:theme>${fonts}</a:theme>`);
    expect(readDocx(await zip.generateAsync({ type: 'uint8array' })).text).toBe('আম tree');
  });

  it('finds a Bijoy font in a table style, which may have another for the first row', async () => {
    const header = `<w:tblStylePr w:type="firstRow"><w:rPr>${font('Arial')}</w:rPr></w:tblStylePr>`;
    const styles = style('T', `<w:rPr>${SUTONNY}</w:rPr>${header}`, 'w:type="table"');
    const row = `<w:tr><w:tc>${paragraph(run('Avg'))}</w:tc></w:tr>`;
    const table = (look) => `<w:tbl><w:tblPr><w:tblStyle w:val="T"/><w:tblLook ${look}/></w:tblPr>${row}${row}</w:tbl>`;
    const body = table('w:val="04A0"') + table('w:firstRow="0"') + paragraph(run('tree'));
    expect((await textOf(body, { styles })).split('\n\n')).toEqual(['Avg', 'আম', 'আম', 'আম', 'tree']);
  });

  it('leaves out hidden text, with its notes and paragraph marks', async () => {
    const styles = style('Secret', '<w:rPr><w:vanish/></w:rPr>');
    const note = '<w:r><w:rPr><w:vanish/></w:rPr><w:footnoteReference w:id="2"/></w:r>';
    const body = [
      paragraph(run('আম') + run('কলা', '<w:vanish/>') + note),
      paragraph(run('লিচু') + run('ঢাকা', '<w:vanish w:val="0"/>'), 'Secret'),
      paragraph(run('র')),
    ];
    const footnotes = `<w:footnote w:id="2">${paragraph(run('জাম'))}</w:footnote>`;
    expect(await textOf(body.join(''), { styles, footnotes })).toBe('আম\n\nঢাকার');
  });

  it('reads the first of the alternative forms that has text', async () => {
    const forms = (xml) => `<w:r><mc:AlternateContent>${xml}</mc:AlternateContent></w:r>`;
    const box = forms(`<mc:Choice><w:txbxContent>${paragraph(run('লিচু'))}</w:txbxContent></mc:Choice>`);
    const emoji = forms('<mc:Choice><w16se:symEx/></mc:Choice><mc:Fallback><w:t>🌊</w:t></mc:Fallback>');
    expect(await textOf(paragraph(run('Avg', SUTONNY) + box + emoji))).toBe('আম🌊\n\nলিচু');
  });

  it('reads the result of a field and a content control, but no code', async () => {
    const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
    const field = (code, result) =>
      `${mark('begin')}<w:r><w:instrText>IF</w:instrText></w:r>${code}${mark('separate')}${run(result)}${mark('end')}`;
    const control = `<w:sdt><w:sdtPr><w:rPr><w:vanish/></w:rPr></w:sdtPr><w:sdtContent>${run(' জাম')}</w:sdtContent></w:sdt>`;
    expect(await textOf(paragraph(field(field('', 'কলা') + run('লিচু'), 'আম') + control))).toBe('আম জাম');
  });

  it('reads styles that are based on each other', async () => {
    const styles = style('A', '<w:basedOn w:val="B"/>') + style('B', '<w:basedOn w:val="A"/>');
    expect(await textOf(paragraph(run('আম'), 'A'), { styles })).toBe('আম');
  });

  it.each([
    ['an empty file', () => new Uint8Array(), /damaged/],
    ['a file cut short', async () => (await docx(paragraph(run(BODY)))).slice(0, 200), /damaged/],
    ['damaged data', async () => (await docx(paragraph(run(BODY)))).fill(7, 120, 160), /damaged/],
    ['another archive', () => new JSZip().file('a.txt', 'a').generateAsync({ type: 'uint8array' }), /not a Word/],
    ['text that only Word can merge', () => docx('<w:altChunk r:id="a"/>'), /attached file.*save it again/],
    ['XML cut short', () => docx('<w:p><w:r><!--'), /damaged/],
    ['endless nesting', () => docx('<w:p>'.repeat(100_000)), /damaged/],
    ['an old .doc', () => new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0xa1]), /password or is an old/],
    ['gigabytes', async () => claiming(SIZE, 3e9, await docx('')), /unpacks to over 500 MB/],
    ['a part that is larger than it claims', async () => claiming(SIZE, 100, await docx('')), /damaged/],
    ['a wrong checksum', async () => claiming(CHECKSUM, 1, await docx('')), /damaged/],
    ['an encrypted part', async () => claiming(FLAGS, 0x80001, await docx('')), /damaged/],
  ])('refuses %s', async (_, make, message) => {
    const bytes = await make();
    expect(() => readDocx(bytes)).toThrow(message);
  });
});
