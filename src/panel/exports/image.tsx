/** The graph as a picture on white, with its legend below it. */
import type { JSX } from 'preact';
import { FONT_FACES, FONT_FAMILY, textWidth } from '../font';
import type { Size } from '../network/boxes';
import { communitiesOf, type Picture } from '../network/picture';
import { Still } from '../network/still';
import { detached } from './markup';
import { scaleOf, type LegendEntry } from './scale';

const INK = '#1f2328';
const PAPER = '#ffffff';
const MARGIN = 20;
const LEGEND = { fontSize: 13, rowHeight: 24, indent: 6, gap: 18 };
/** A PNG has this many pixels to each of the screen's, which is enough for print. */
const PNG_SCALE = 3;

/** `style` goes inside the picture, for a file that must carry its own font. */
export function Poster({ picture, style }: { picture: Picture; style?: string }): JSX.Element {
  const { frame } = picture;
  const communities = communitiesOf(picture).map(({ name, colour }) => ({
    mark: <circle cx={5} r={5} fill={colour} />,
    markWidth: 10,
    text: name,
  }));
  const legend: JSX.Element[] = [];
  let y = frame.height;
  const addRows = (entries: LegendEntry[], rowHeight: number): void => {
    let x = Infinity;
    for (const { mark, markWidth, text } of entries) {
      const width = markWidth + LEGEND.indent + textWidth(text, LEGEND.fontSize);
      if (x + width > frame.width) [x, y] = [0, y + rowHeight];
      legend.push(
        <g transform={`translate(${x} ${y + (LEGEND.rowHeight - rowHeight) / 2})`}>
          {mark}
          <text x={markWidth + LEGEND.indent}>{text}</text>
        </g>,
      );
      x += width + LEGEND.gap;
    }
  };
  addRows(communities, LEGEND.rowHeight);
  addRows(scaleOf(picture), LEGEND.rowHeight / 2 + 2 * (picture.dots.at(0)?.radius ?? 0));
  const size: Size = { width: Math.ceil(frame.width + 2 * MARGIN), height: Math.ceil(y + 2.25 * MARGIN) };
  return (
    <svg {...size} viewBox={`0 0 ${size.width} ${size.height}`} font-family={FONT_FAMILY} lang="bn">
      {style && <style>{style}</style>}
      <rect {...size} fill={PAPER} />
      <g transform={`translate(${MARGIN} ${MARGIN})`}>
        <Still picture={picture} ink={INK} paper={PAPER} />
        <g fill={INK} font-size={LEGEND.fontSize} dominant-baseline="central">
          {legend}
        </g>
      </g>
    </svg>
  );
}

export function toSvg(picture: Picture): string {
  const svg = new XMLSerializer().serializeToString(detached(<Poster picture={picture} style={FONT_FACES} />));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${svg}\n`;
}

export async function toPng(picture: Picture): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(toSvg(picture))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
