// The students' programs of tests/data.
const fs = require('node:fs');

const read = (path) => fs.readFileSync(`${__dirname}/../../data/${path}.in`, 'utf8');
const programText = (problem, ending, slip = 'right') => read(`programs/${problem}.${ending}`).replaceAll('@SLIP@', slip);
const watchedProgram = (problem, ending) => read(`watched/${problem}.${ending}`);
const kSlips = {
  path: ['right', 'edges-ignored', 'zero-based', 'counts-squares', 'heuristic-overestimates', 'closed-when-pushed'],
  game: ['right', 'turns-swapped', 'turn-by-pawns-left', 'both-maximise', 'both-minimise', 'greedy', 'memo-without-position',
         'pawns-block', 'edges-ignored', 'counts-squares'],
};

module.exports = {kSlips, programText, watchedProgram};
