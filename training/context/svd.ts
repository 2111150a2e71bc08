/** A truncated singular value decomposition by subspace iteration (Halko, Martinsson and Tropp 2011). */
import { inner } from '../../src/core/arithmetic';
import { seededRandom } from '../../src/core/random';
import type { SparseMatrix } from './sparse';

const ITERATIONS = 3;
/** Spare dimensions make the wanted ones converge sooner. */
const OVERSAMPLING = 16;

/**
 * The rows of a matrix in `rank` dimensions. The axes are the leading singular vectors of the first `fittedRows` rows,
 * and each is weighted by the square root of its singular value.
 */
export function reduceRows(matrix: SparseMatrix, fittedRows: number, rank: number): Float32Array[] {
  const width = rank + OVERSAMPLING;
  const random = seededRandom(1);
  const fitted = { ...matrix, starts: matrix.starts.subarray(0, fittedRows + 1) };
  const transposed = transpose(fitted);
  let basis: Float32Array = new Float32Array(matrix.columnCount * width).map(() => random() - 0.5);
  for (let i = 0; i < ITERATIONS; i++)
    basis = orthonormal(multiply(transposed, multiply(fitted, basis, width), width), width);
  // With B the basis, the eigenvectors of BᵀAᵀAB turn it into the singular vectors (Rayleigh and Ritz).
  const projected = multiply(matrix, basis, width);
  const { values, vectors } = eigen(gram(projected.subarray(0, fittedRows * width), width));
  const rows = transform(projected, scaled(vectors.slice(0, rank), values, -0.25));
  return Array.from({ length: matrix.starts.length - 1 }, (_, row) => rows.subarray(row * rank, (row + 1) * rank));
}

/** Each eigenvector times a power of its eigenvalue. Those beyond the matrix's rank become zero. */
function scaled(vectors: readonly Float64Array[], values: readonly number[], power: number): Float64Array[] {
  return vectors.map((vector, i) => vector.map((x) => (values[i] > 1e-12 * values[0] ? x * values[i] ** power : 0)));
}

function transpose({ columnCount, starts, columns, values }: SparseMatrix): SparseMatrix {
  const offsets = new Int32Array(columnCount + 1);
  for (let i = 0; i < starts.at(-1)!; i++) offsets[columns[i] + 1]++;
  for (let column = 0; column < columnCount; column++) offsets[column + 1] += offsets[column];
  const result = {
    columnCount: starts.length - 1,
    starts: offsets.slice(),
    columns: columns.slice(),
    values: values.slice(),
  };
  for (let row = 0; row < result.columnCount; row++) {
    for (let i = starts[row]; i < starts[row + 1]; i++) {
      const at = offsets[columns[i]]++;
      result.columns[at] = row;
      result.values[at] = values[i];
    }
  }
  return result;
}

/** A dense matrix is stored row by row, with `width` numbers in a row. */
function multiply({ starts, columns, values }: SparseMatrix, dense: Float32Array, width: number): Float32Array {
  const product = new Float32Array((starts.length - 1) * width);
  const sums = new Float64Array(width);
  for (let row = 0; row + 1 < starts.length; row++) {
    const end = starts[row + 1];
    let i = starts[row];
    // Three rows at a time are fetched from memory together.
    for (; i + 2 < end; i += 3) {
      const a = columns[i] * width,
        b = columns[i + 1] * width,
        c = columns[i + 2] * width;
      const p = values[i],
        q = values[i + 1],
        r = values[i + 2];
      for (let k = 0; k < width; k++) sums[k] += p * dense[a + k] + q * dense[b + k] + r * dense[c + k];
    }
    for (; i < end; i++) for (let k = 0; k < width; k++) sums[k] += values[i] * dense[columns[i] * width + k];
    product.set(sums, row * width);
    sums.fill(0);
  }
  return product;
}

/** The inner products of all pairs of columns. */
function gram(dense: Float32Array, width: number): Float64Array[] {
  const products = Array.from({ length: width }, () => new Float64Array(width));
  for (let row = 0; row < dense.length; row += width) {
    for (let j = 0; j < width; j++) {
      const sums = products[j],
        value = dense[row + j];
      for (let k = 0; k <= j; k++) sums[k] += value * dense[row + k];
    }
  }
  products.forEach((sums, j) => sums.subarray(0, j).forEach((value, k) => (products[k][j] = value)));
  return products;
}

/** Each row's inner products with some axes. */
function transform(dense: Float32Array, axes: readonly Float64Array[]): Float32Array {
  const row = new Float64Array(axes[0].length);
  const result = new Float32Array((dense.length / row.length) * axes.length);
  for (let from = 0, at = 0; from < dense.length; from += row.length) {
    row.set(dense.subarray(from, from + row.length));
    for (const axis of axes) result[at++] = inner(row, axis);
  }
  return result;
}

/** Orthonormal columns with the same span. */
function orthonormal(dense: Float32Array, width: number): Float32Array {
  const { values, vectors } = eigen(gram(dense, width));
  return transform(dense, scaled(vectors, values, -0.5));
}

const JACOBI_SWEEPS = 12;

/** The eigenvalues of a symmetric matrix, largest first, and its eigenvectors, by Jacobi's rotations in place. */
function eigen(matrix: Float64Array[]): { values: number[]; vectors: Float64Array[] } {
  const vectors = matrix.map((row, i) => row.map((_, j) => Number(i === j)));
  for (let sweep = 0; sweep < JACOBI_SWEEPS; sweep++) {
    for (let p = 0; p < matrix.length; p++) {
      for (let q = 0; q < p; q++) {
        if (matrix[p][q] === 0) continue;
        const angle = Math.atan((2 * matrix[p][q]) / (matrix[p][p] - matrix[q][q])) / 2;
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        const rotate = (a: Float64Array, i: number, b: Float64Array, j: number): void => {
          const x = a[i];
          a[i] = cos * x + sin * b[j];
          b[j] = cos * b[j] - sin * x;
        };
        for (const row of matrix) rotate(row, p, row, q);
        for (const rows of [matrix, vectors]) for (let k = 0; k < rows.length; k++) rotate(rows[p], k, rows[q], k);
      }
    }
  }
  const order = [...matrix.keys()].sort((a, b) => matrix[b][b] - matrix[a][a]);
  return { values: order.map((i) => matrix[i][i]), vectors: order.map((i) => vectors[i]) };
}

/** Scales a vector to length 1 in place. A vector of zeros stays as it is. */
export function normalise(vector: Float32Array): Float32Array {
  const length = Math.sqrt(inner(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return vector;
}
