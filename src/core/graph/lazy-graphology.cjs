/**
 * graphology is slow to start beside a run on one story, and only two rankers need it. Unlike `import`, `require` can
 * put off the start and stay synchronous.
 */
/* eslint-disable no-undef, @typescript-eslint/no-require-imports */
exports.graphology = () => ({
  Graph: require('graphology'),
  betweenness: require('graphology-metrics/centrality/betweenness.js'),
  closeness: require('graphology-metrics/centrality/closeness.js'),
});
