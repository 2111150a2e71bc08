import type Graph from 'graphology';
import type betweenness from 'graphology-metrics/centrality/betweenness.js';
import type closeness from 'graphology-metrics/centrality/closeness.js';

export function graphology(): { Graph: typeof Graph; betweenness: typeof betweenness; closeness: typeof closeness };
