// The conformance script. Each driver reads script.txt and prints one JSON array for each of its lines:
//
//   load STEM                      loads, or reloads, its own format's file; gives an error code and a message
//   info                           all that the motion says about its actors and paths
//   sections                       and about its groups and markers
//   place X Y ROTATION SCALE MIRROR ANCHOR, unplace
//   pose ACTOR COPY TIME           actors, copies and paths are indices, and -1 is all of them
//   point PATH DISTANCE, nearest PATH X Y
//   points PATH ANGLES DISTANCE…   a batch: each x, each y, and if ANGLES is 1 each direction
//   crowd ACTOR COPY ANGLES TIME…  the same, with rotations
//   jumped ACTOR COPY FROM TO      0 or 1
//   list ACTOR FROM TO             the count, then the events
//   player ACTOR COPY, seek TIME, advance SECONDS SPEED, show
//   group GROUP                    a player of that group; gives its time
//   stepped COPY                   whether the player's pose has jumped
//
// telling.js has the commands for moves, relations and particles.
import fs from 'node:fs';
import path from 'node:path';
import { randomFamily } from './families.js';
import { jumpingProject, knownJumps } from './jumps.js';
import { levelProject, writeLevelFiles } from './levels.js';
import { between, repeat, spread } from './random.js';
import { duel, greatRing, scenes, troops } from './scenes.js';
import { askCircle, askFrames, askLongGame, askRing, askScene, refusals } from './telling.js';
import { awkwardNames, awkwardProject, exportProject, level, projects, root, writeProject } from '../support/swoop.js';

export const suffixes = { binary: 'swoopm', json: 'json', lua: 'lua' };

const placements = ['place 40 -30 35 1.5 0 0', 'place 300 200 -100 0 1 1', 'place -5 9 180 -0.5 1 0', 'place 7 8 0 2 0 1'];
const line = { name: 'line', nodes: [{ x: 0, y: 0 }, { x: 300, y: 0 }] };

function askPoses(motion) {
  return motion.actors.flatMap((actor, a) => spread([...actor.copies.entries()], 5).flatMap(([c, copy]) => {
    const end = copy.start + actor.intro + actor.cycle, ask = (time) => `pose ${a} ${c} ${time}`;
    const breaks = copy.curves.flatMap((i) => spread(actor.curves[i].breaks, 3)).map((at) => copy.start + at);
    const sometime = () => ask(between(copy.start - 0.5, end + 2 * actor.cycle + 0.5));
    return [
      ...[NaN, Infinity, -Infinity, 2e15, copy.start, end, ...new Set(breaks), between(28000, 28800)].map(ask),
      ...repeat(30, sometime), ...placements.flatMap((placement) => [placement, sometime(), sometime()]), 'unplace',
    ];
  }).concat(`pose ${a} ${actor.copies.length} 0`, `pose ${a} -1 0`));
}

function askPaths(motion) {
  return motion.paths.flatMap(({ length, nodes }, p) => {
    const point = (distance) => `point ${p} ${distance}`, somewhere = () => point(between(-1.5 * length, 2.5 * length));
    const nearest = () => `nearest ${p} ${between(-100, motion.stage.width)} ${between(-100, motion.stage.height)}`;
    return [
      ...[NaN, Infinity, -Infinity, length, ...spread(nodes, 20).map((node) => node.distance)].map(point),
      ...repeat(40, () => point(between(0, length))), ...repeat(10, somewhere), ...repeat(3, nearest),
      ...placements.flatMap((placement) => [placement, somewhere(), nearest()]), 'unplace',
    ];
  });
}

function askBatches(motion) {
  const ask = (command, end) => {
    const some = () => repeat(8, () => between(-0.5 * end, 2.5 * end)).join(' ');
    return [
      `${command} 1`, `${command} 0 ${some()}`, `${command} 1 NaN Infinity -Infinity 0 ${some()}`,
      ...placements.flatMap((placement) => [placement, `${command} 1 ${some()}`]), 'unplace',
    ];
  };
  return [
    ...motion.paths.flatMap(({ length }, p) => ask(`points ${p}`, length)),
    ...motion.actors.flatMap(({ copies, intro, cycle }, a) => [
      ...spread([...copies.keys()], 2).flatMap((c) => ask(`crowd ${a} ${c}`, intro + cycle)), `crowd ${a} ${copies.length} 1 0`,
    ]),
  ];
}

function askJumps(motion) {
  return motion.actors.flatMap((actor, a) => spread([...actor.copies.entries()], 2).flatMap(([c, { start, curves }]) => {
    const ask = (from, to) => `jumped ${a} ${c} ${from} ${to}`, sometime = () => between(start - 1, start + actor.intro + 3 * actor.cycle);
    const breaks = new Set(curves.flatMap((i) => spread(actor.curves[i].breaks, 3)).map((at) => start + at));
    return [
      ...[NaN, Infinity, -Infinity, between(28000, 28800)].map((time) => ask(sometime(), time)), ...repeat(10, () => ask(sometime(), sometime())),
      ...[...breaks].flatMap((at) => [ask(at - 0.01, at), ask(at + 0.01, at), ask(at + actor.cycle + 0.01, at + actor.cycle - 0.01)]),
    ];
  }));
}

function askEvents(motion) {
  const end = motion.stage.duration, step = (end / 37).toFixed(3);
  const wander = () => repeat(12, (i) => `advance ${between(0, end / 4)} ${[1, 2, -1.5, 0, 1][i % 5]}`);
  return [
    `list -1 0 ${end}`, `list -1 ${end} -1`, `list -1 28800 ${28800 + Math.min(end, 5)}`, 'list -1 0 0', 'list -1 NaN 1',
    'player -1 -1', 'advance 0 1', ...repeat(40, () => `advance ${step} 1`), ...repeat(45, () => `advance ${step} -1`),
    'advance NaN 1', 'advance 1e16 1', 'seek NaN', ...wander(),
    ...motion.actors.flatMap((actor, a) => [
      `list ${a} 0 ${end}`, placements[a % placements.length], `player ${a} ${a % 2 ? -1 : actor.copies.length - 1}`,
      ...wander().flatMap((advance) => [advance, 'stepped 0']), 'show',
      // Stops exactly on events, and goes on from them either way.
      ...spread(actor.events, 3).map(([time]) => actor.copies.at(-1).start + time).flatMap((time) => [
        `seek ${time}`, 'advance 0.25 1', 'advance 0.25 -1', 'advance 0.25 -1', `seek ${time}`, 'advance 0.25 -1', 'show',
      ]),
    ]), 'unplace',
    ...(motion.groups ?? []).flatMap((_, g) => [`group ${g}`, ...wander()]),
  ];
}

const hardProjects = {
  'every kind of look': () => path.join(root, 'tests/data/version-1.looks.swoop'),
  'awkward names': awkwardProject,
  'a level': () => level,
  'awkward groups and markers': () => writeProject({
    groups: awkwardNames.map((name, i) => ({ name, data: { time: name }, group: awkwardNames[i - 1] })),
    actors: awkwardNames.map((name, i) => ({ name, group: name, start: i / 7, events: [{ name, time: 0 }] })),
    markers: repeat(300, (i) => ({ name: awkwardNames[i % 8], time: i % 9 / 7, data: { time: 0.1234567890123456 } })),
  }),
  'awkward data': () => writeProject({
    actors: [{
      name: '#0.1234567890123456',
      data: {
        __type: 'a', end: false, '': [[], {}, -1.5e-7], 'a b': '\t\\\\" [[[ \\u0041 \\065 ]] \nreturn 1', 1: 'one', item: ' ',
        events: [0.1234567890123456], cycle: '#0.1234567890123456',
      },
    }],
  }),
  'degenerate paths': () => writeProject({
    paths: [
      { name: 'none', nodes: [] }, { name: 'one', closed: true, nodes: [{ x: 7, y: 9 }] },
      { name: 'stacked', nodes: [{ x: 5, y: 5 }, { x: 5, y: 5 }, { x: 105, y: 5 }] },
      { name: 'cusp', nodes: [{ x: 0, y: 0, out: [120, 120] }, { x: 120, y: 0, in: [-120, 120] }] },
      { name: 'left', closed: true, nodes: [{ x: 90000, y: 0.1 }, { x: -90000, y: 0.1 }] },
    ],
    actors: ['none', 'one', 'stacked', 'cusp', 'left'].map((name) => ({ name, path: name, speed: name === 'left' ? 9e4 : 200, repeat: 'loop' })),
  }),
  'events that fall together': () => writeProject({
    paths: [line],
    actors: [0.15, 0.07, 1 / 7].map((interval, i) => ({
      name: `wave ${i}`, path: 'line', speed: 30 / interval, start: -interval * i, repeat: ['loop', 'ping-pong', 'once'][i],
      copies: { count: 8, interval }, events: [{ name: 'step', every: 30 }, { name: 'go', at: 0 }, { name: 'stop', at: 'end' }],
    })),
  }),
  'more tables than a Lua function holds': () => writeProject({
    actors: [{ name: 'big', data: { rows: repeat(66000, (i) => i ? [] : [0.5]) } }, { name: 'next', x: 5 }],
  }),
};

/** Exports a project in every format, and returns its JSON motion. */
export function exportAll(project, folder, stem) {
  for (const [format, suffix] of Object.entries(suffixes)) exportProject(project, format, path.join(folder, `${stem}.${suffix}`));
  return JSON.parse(fs.readFileSync(path.join(folder, `${stem}.json`)));
}

function writeSceneSections(folder) {
  const families = repeat(5, (i) => [`random family ${i}`, randomFamily]);
  const sections = [...Object.entries(scenes), ...families].map(([name, make], i) => (
    { name, lines: [`load scene-${i}`, 'info', ...askScene(exportAll(make(), folder, `scene-${i}`))] }
  ));
  exportAll(greatRing(), folder, 'ring');
  exportAll(duel(), folder, 'duel');
  exportAll(troops(), folder, 'troops');
  return [
    ...sections,
    { name: 'a circle of called moves', lines: ['load scene-0', ...askCircle()] },
    { name: 'troops, frame by frame', lines: ['load troops', ...askFrames()] },
    { name: 'a great ring of particles', lines: ['load ring', ...askRing()] },
    { name: 'a long game', lines: ['load duel', ...askLongGame()] },
    { name: 'what a player refuses', lines: ['load duel', ...refusals.map(([line]) => line)] },
    {
      name: 'a reload that takes a called move away',
      lines: ['load scene-7', 'player -1 -1', 'step 1 1', 'call 1 0 1 -1 0', 'step 1 1', 'load duel', 'poses', 'step 1 1', 'particles'],
    },
  ];
}

/** Writes the motions into `folder` and returns the script's sections, as { name, lines, known? }. */
export function writeSections(folder) {
  const askers = [askPoses, askPaths, askBatches, askJumps, askEvents];
  const ask = (name, stem, motion) => ({ name, lines: [`load ${stem}`, 'info', 'sections', ...askers.flatMap((asker) => asker(motion))] });
  const sections = [...projects, ...Object.entries(hardProjects).map(([name, make]) => ({ name, file: make() }))]
    .map(({ name, file }, i) => ask(name, `good-${i}`, exportAll(file, folder, `good-${i}`)));

  for (const suffix of Object.values(suffixes)) {
    const stored = fs.readFileSync(path.join(root, `tests/data/version-1.${suffix}`));
    fs.writeFileSync(path.join(folder, `good-stored.${suffix}`), stored);
    fs.writeFileSync(path.join(folder, `windows.${suffix}`), suffix === 'swoopm' ? stored : `\ufeff${stored}`.replaceAll('\n', '\r\n'));
  }
  const stored = JSON.parse(fs.readFileSync(path.join(folder, 'good-stored.json')));
  sections.push(ask('the stored motion of version 1', 'good-stored', stored));
  sections.push({ name: 'a byte order mark and CRLF', lines: ['load windows', 'info', 'list -1 0 12'] });

  // Its groups and markers must go on loading, as a game's copy of it would.
  exportAll(level, folder, 'stored-sections');
  fs.copyFileSync(path.join(root, 'tests/data/sections.swoopm'), path.join(folder, 'stored-sections.swoopm'));
  sections.push({ name: 'the stored motion with sections', lines: ['load stored-sections', 'sections', 'list -1 0 9'] });

  const jumps = ask('jumps', 'good-jumps', exportAll(jumpingProject(), folder, 'good-jumps'));
  sections.push(jumps, { name: 'jumps with known answers', lines: knownJumps.map(([line]) => line) });

  exportAll(levelProject(), folder, 'level');
  exportAll(levelProject({ escortIn: null, bossAt: 14 }), folder, 'regrouped');
  const known = writeLevelFiles(folder);
  sections.push({ name: 'groups, markers and other sections', lines: known.map(([line]) => line), known });

  const walker = (speed, more) => writeProject({ paths: [line], actors: [{ name: 'walker', path: 'line', speed, ...more }] });
  exportAll(walker(100, { data: 1, events: [{ name: 'old', time: 1.5 }] }), folder, 'before');
  exportAll(walker(50, { copies: { count: 2 }, events: [{ name: 'new', time: 1.25 }] }), folder, 'after');
  sections.push({
    name: 'a reload under a running player',
    lines: ['load before', 'player 0 -1', 'advance 1 1', 'show', 'load after', 'info', 'show', 'advance 1 1', 'show'],
  });

  const flood = { keys: [{ at: 0 }, { at: 'end', duration: 0.001 }], repeat: 'loop', events: [{ name: 'tick', every: 1 }] };
  exportAll(walker(100, { ...flood, copies: { count: 20 } }), folder, 'flood');
  sections.push({
    name: 'a flood of events',
    lines: ['load flood', 'player -1 -1', 'advance 3600 1', 'advance 0.0001 1', 'advance 1e9 -1', 'list -1 0 86400'],
  });
  return [...sections, ...writeSceneSections(folder)];
}
