/** One row of the table of metrics. */
export interface MetricRow {
  readonly group: 'Text' | 'Readability' | 'Register' | 'Graph' | 'Lattice';
  /** Where the value stands in `Metrics`, such as `graph.density`. */
  readonly key: string;
  readonly name: string;
  readonly meaning: string;
  /** Rounded for people to read. */
  readonly value: string;
}
