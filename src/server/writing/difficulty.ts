/** Sorts the files of a folder by their reading grade. */
import { hasBangla } from '../../core/text/script';
import { byGrade, readabilityOf } from '../../core/writing/readability';
import type { TaskContext } from '../../host/threads';
import type { FileRef } from '../../host/uris';
import { visitDocuments } from '../../io/documents';
import { batchesOf, filesOf } from '../../io/sources';
import type { GradedFile } from '../../protocol/writing';
import { describe } from '../errors';

export async function gradeFolder(
  folder: FileRef,
  { engine, host }: TaskContext,
): Promise<{ files: GradedFile[]; errors: string[] }> {
  const files: GradedFile[] = [];
  const errors: string[] = [];
  await engine.load('readability');
  for await (const batch of batchesOf(host.files, await filesOf(host.files, [folder]), {})) {
    // The rows of a table are no files that the editor could open.
    const whole = batch.filter(({ line }) => line === undefined);
    const faults = await visitDocuments(whole, {}, ({ uri, path, prose }) => {
      if (!hasBangla(prose.text)) return;
      const { grade, level, reasons } = readabilityOf(engine.analyse(prose));
      files.push({ uri, path, readability: { grade, level, reasons } });
    });
    errors.push(...faults.errors.map(describe));
  }
  const order = byGrade();
  return { files: files.sort((a, b) => order(a.readability, b.readability)), errors };
}
