/** Sorts the files of a folder by their reading grade. */
import type { Engine } from '../../core/engine';
import { hasBangla } from '../../core/text/script';
import { byGrade, readabilityOf } from '../../core/writing/readability';
import { visitDocuments } from '../../io/documents';
import { batchesOf } from '../../io/sources';
import type { GradedFile } from '../../protocol/writing';

export async function gradeFolder(
  engine: Engine,
  { folder }: { folder: string },
): Promise<{ files: GradedFile[]; errors: string[] }> {
  const files: GradedFile[] = [];
  const errors: string[] = [];
  for await (const batch of batchesOf([folder], {})) {
    // The rows of a table are no files that the editor could open.
    const whole = batch.filter(({ line }) => line === undefined);
    const failures = await visitDocuments(whole, {}, ({ path, prose }) => {
      if (!hasBangla(prose.text)) return;
      const { grade, level, reasons } = readabilityOf(engine.analyse(prose));
      files.push({ path, readability: { grade, level, reasons } });
    });
    errors.push(...failures);
  }
  const order = byGrade();
  return { files: files.sort((a, b) => order(a.readability, b.readability)), errors };
}
