// Groups and markers whose answers are known from the project alone, and files that have grown or whose sections are damaged.
import fs from 'node:fs';
import path from 'node:path';
import { writeProject } from '../support/swoop.js';
import { toLua } from './lua.js';

const flier = (name, start, group) => ({ name, path: 'line', speed: 100, start, group, events: [{ name: 'fire', time: 1 }] });

/** Each trip takes 3 s, and fires after one. */
export const levelProject = ({ escortIn = 'Wave', bossAt = 11 } = {}) => writeProject({
  paths: [{ name: 'line', nodes: [{ x: 0, y: 0 }, { x: 300, y: 0 }] }],
  actors: [flier('wing', 3, 'Escort'), flier('loner', 1), flier('lead', 2, 'Wave')],
  groups: [{ name: 'Escort', group: escortIn ?? undefined }, { name: 'Wave', data: { score: 100 } }, { name: 'Empty' }],
  instances: [{ name: 'Again', of: 'Escort', start: 7 }],
  markers: [
    { name: 'boss', time: bossAt, data: { music: 2 } }, { name: 'go', time: 0 }, { name: 'beat', time: 2 }, { name: 'also', time: 2 },
    { name: 'beat', time: 20 },
  ],
});

const groups = [
  { name: 'Wave', data: { score: 100 }, start: 2, finish: 6, actors: [0, 2] },
  { name: 'Escort', parent: 0, start: 3, finish: 6, actors: [0] },
  { name: 'Empty', start: 0, finish: 0, actors: [] },
  { name: 'Again', start: 10, finish: 13, actors: [3] },
];
const markers = [
  { name: 'go', time: 0 }, { name: 'beat', time: 2 }, { name: 'also', time: 2 }, { name: 'boss', data: { music: 2 }, time: 11 },
  { name: 'beat', time: 20 },
];

/** What a driver answers to `sections`. */
const describe = (sections) => [
  ...sections.groups.flatMap(({ name, data = null, parent = -1, start = 0, finish = 0, actors = [] }, i) =>
    [name, data, i, parent, start, finish, actors.length, ...actors]),
  ...sections.markers.flatMap(({ name, data = null, time = 0 }, _, all) => [name, data, all.findIndex((other) => other.name === name), time]),
];

const marker = (i) => [markers[i].time, -1, 0, i, i, markers[i].name, markers[i].data ?? null];
const fire = (time, actor) => [time, actor, 0, 0, 0, 'fire', null];
const step = (time, ...events) => [...events.flat(), time, 0];
const all = [marker(0), marker(1), marker(2), fire(2, 1), fire(3, 2), fire(4, 0), marker(3), fire(11, 3), marker(4)];

/** Lines of the script, each with its answer where that is known. */
const knownLevel = [
  ['load level'], ['sections', describe({ groups, markers })],
  ['list -1 0 20', [all.length, ...all.flat()]], ['list -1 20 0', [all.length, ...all.toReversed().flat()]],
  ['list 1 0 20', [1, ...fire(2, 1)]], ['list -1 5 10', [0]],
  // Each comes once, though steps end exactly on them.
  ['player -1 -1'], ['advance 1 1', step(1, marker(0))], ['advance 1 1', step(2, marker(1), marker(2), fire(2, 1))],
  ['advance 0.5 1', step(2.5)], ['advance 0.5 -1', step(2, fire(2, 1), marker(2), marker(1))], ['advance 1 -1', step(1)],
  ['seek 11'], ['advance 100 1', step(111, marker(3), fire(11, 3), marker(4))], ['advance 100 1', step(211)],
  ['player 1 -1'], ['advance 30 1', step(30, fire(2, 1))],
  ['group 1', [3]], ['advance 30 1', step(33, fire(4, 0))],
  ['group 2', [0]], ['advance 30 1', step(30)],
  ['group 3', [10]], ['advance 30 1', step(40, fire(11, 3))],
  ['group 0', [2]], ['advance 30 1', step(32, fire(3, 2), fire(4, 0))], ['advance 32 -1', step(0, fire(4, 0), fire(3, 2))],
  // A reload takes the escort out of the wave, and then moves the boss.
  ['load level'], ['group 3'], ['load regrouped'], ['sections'], ['advance 30 1', step(40, fire(11, 3))],
  ['load level'], ['player -1 -1'], ['seek 12'], ['advance 1 1', step(13)], ['load regrouped'],
  ['advance 1 1', step(14, [14, ...marker(3).slice(1)])],
];

/**
 * Gives a binary motion other sections, laid out from docs/motion-format.md and not by Swoop. `sizes` has each section's size of
 * record, and `spoil` may change the file, given where its table of sections is.
 */
function rewriteBinary(sound, sections, sizes, spoil) {
  const file = Buffer.concat([sound, Buffer.alloc(4096)]);
  let end = sound.length;
  const append = (bytes) => {
    end += bytes.copy(file, end);
    return end - bytes.length;
  };
  const words = (values) => Buffer.from(Uint32Array.from(values).buffer);
  const text = (value) => (value === undefined ? 0 : append(Buffer.from(`${value}\0`)));
  const label = ({ name, data }) => words([text(name), text(JSON.stringify(data))]);
  const numbers = (...values) => Buffer.from(Float64Array.from(values).buffer);
  const encoders = {
    groups: ({ actors = [], start = 0, finish = 0, parent = -1, ...rest }) =>
      [label(rest), words([append(words(actors)), actors.length]), numbers(start, finish), words([parent + 1, 0])],
    markers: ({ time = 0, ...rest }) => [label(rest), numbers(time)],
  };
  const entries = Object.entries(sections).flatMap(([name, records]) => {
    const size = { groups: 40, markers: 16, ...sizes }[name], later = Buffer.alloc(64, 0xee);
    const encoded = records.map((record) => Buffer.concat([...encoders[name]?.(record) ?? [], later]).subarray(0, size));
    return [text(name), size, append(Buffer.concat(encoded)), records.length];
  });
  const table = append(words(entries));
  words([table, entries.length / 4]).copy(file, 72);
  file.writeUInt32LE(file.length, 12);
  spoil?.(file, table);
  return file;
}

const withGroup = (fields) => ({ sections: { groups: [groups[0], { ...groups[1], ...fields }], markers } });
const withMarker = (fields) => ({ sections: { groups, markers: [markers[1], { ...markers[3], ...fields }] } });
// No such fault can be in a text, so the texts get another.
const withWord = (at, value) => ({ spoil: (file, table) => file.writeUInt32LE(value, at(table)), members: { groups: 7 } });
const grown = (records) => records.map((record) => ({ ...record, later: [1, { a: 2 }] }));

const soundFiles = {
  'an unknown section': { sections: { moves: [{ name: 'a' }, { name: 'b' }], groups, markers }, sizes: { moves: 24 } },
  'longer records': { sections: { groups: grown(groups), markers: grown(markers) }, sizes: { groups: 56, markers: 64 } },
  'shorter records': {
    sections: { groups: groups.map(({ name, actors }) => ({ name, actors })), markers: markers.map(({ name, data }) => ({ name, data })) },
    sizes: { groups: 16, markers: 8 },
  },
  'groups with only names': { sections: { groups: groups.map(({ name }) => ({ name })), markers }, sizes: { groups: 8 } },
  'empty sections': { sections: { groups: [], markers: [] } },
};

const damagedFiles = {
  'a group in itself': withGroup({ parent: 1 }),
  'a group of a missing actor': withGroup({ actors: [4] }),
  'an actor twice in a group': withGroup({ actors: [1, 1] }),
  'a group with no name': withGroup({ name: undefined }),
  'a group that starts before 0': withGroup({ start: -1 }),
  'a group that never finishes': withGroup({ finish: 1e99 }),
  'markers out of order': withMarker({ time: 1 }),
  'a marker at no time': withMarker({ time: 1e99 }),
  'a marker with no name': withMarker({ name: undefined }),
  'a table of sections outside the file': withWord(() => 72, 0xfffffff0),
  'too many sections': withWord(() => 76, 0xffffffff),
  'a section with no name': withWord((table) => table, 0),
  'a name outside the file': withWord((table) => table, 0x7fffffff),
  'records of no size': withWord((table) => table + 4, 0),
  'records of an odd size': withWord((table) => table + 4, 36),
  'enormous records': withWord((table) => table + 4, 0xfffffff8),
  'records outside the file': withWord((table) => table + 8, 0xfffffff0),
  'too many records': withWord((table) => table + 12, 0xffffffff),
  'an unknown section outside the file': { ...soundFiles['an unknown section'], ...withWord((table) => table + 12, 1e6) },
};

const tooNew = { members: { swoop_motion: 3 }, spoil: (file) => file.writeUInt32LE(3, 8) };

/** `folder` has the exports `level` and `regrouped`. Writes the other files, and returns each line with its answer or error code. */
export function writeLevelFiles(folder) {
  const read = (suffix) => fs.readFileSync(path.join(folder, `level.${suffix}`));
  let count = 0;
  const load = (what, code, { sections = { groups, markers }, sizes, spoil, members }) => {
    const stem = `level-${count++}`, motion = { ...JSON.parse(read('json')), ...sections, ...members };
    fs.writeFileSync(path.join(folder, `${stem}.json`), JSON.stringify(motion));
    fs.writeFileSync(path.join(folder, `${stem}.lua`), `return ${toLua(motion)}`);
    fs.writeFileSync(path.join(folder, `${stem}.swoopm`), rewriteBinary(read('swoopm'), sections, sizes, spoil));
    return [`load ${stem}`, [code, null], what];
  };
  const unchanged = ['sections', describe({ groups, markers }), 'after a refusal'];
  return [
    ...knownLevel,
    ...Object.entries(soundFiles).flatMap(([what, file]) => [load(what, '', file), ['sections', describe(file.sections), what], ['list -1 0 20']]),
    ['load level'],
    ...Object.entries(damagedFiles).flatMap(([what, file]) => [load(what, 'damaged', file), unchanged]),
    load('a file of a later version', 'too-new', tooNew), unchanged,
  ];
}
