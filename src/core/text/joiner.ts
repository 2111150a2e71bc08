/** Joins pieces a few thousand at a time, since millions of short strings take many times the memory of their text. */
export class Joiner {
  private joined = '';
  private readonly pieces: string[] = [];

  add(piece: string): void {
    if (this.pieces.push(piece) === 4096) this.joined += this.pieces.splice(0).join('');
  }

  get text(): string {
    return this.joined + this.pieces.join('');
  }
}
