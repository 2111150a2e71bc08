import { BijoyConversion } from '../../../src/core/bijoy/conversion';
import { applyEdits } from '../../../src/core/text/edit';
import { proseFormatOf } from '../../../src/core/text/prose/formats';
import { rowEdits, ROWS } from '../../../src/io/rewrite';
import { documentEdits } from '../../../src/io/rewrite-text';
import { engine } from '../../engine';

/** A file after a conversion, with what the conversion says of itself. */
export async function converted(to, source, extension = '.txt', scope = undefined) {
  const conversion = new BijoyConversion(to, engine);
  const edits = ROWS.includes(extension)
    ? rowEdits(source, extension, {}, conversion, scope)
    : await documentEdits(source, proseFormatOf(extension), conversion, scope);
  return { text: applyEdits(source, edits), words: conversion.words, left: [...conversion.left] };
}

export const toUnicode = async (source, extension = undefined) => (await converted('unicode', source, extension)).text;
export const toGlyphs = async (source, extension = undefined) => (await converted('bijoy', source, extension)).text;
