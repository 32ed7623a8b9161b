// Every runtime, in its real host, answers one script as the C runtime does.
// Usage: test-conformance.js [HOST [FOLDER]]    Only the hosts whose names hold HOST. FOLDER keeps the files, with C's answers.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { writeDamage } from './conformance/damage.js';
import { knownJumps } from './conformance/jumps.js';
import { writeSections } from './conformance/script.js';
import { EVENT_SIZE, PARTICLE_SIZE, POSE_SIZE, refusals } from './conformance/telling.js';
import { buildCSharp } from './support/dotnet.js';
import { copyAddon } from './support/godot-addon.js';
import { importProject, makeProject, runGodot4 } from './support/godot4.js';
import { installLua, runLove } from './support/runtimes.js';
import { assertNear, root, run, scratch } from './support/swoop.js';

const [wantedHost = '', keptFolder] = process.argv.slice(2);
if (keptFolder) fs.mkdirSync(keptFolder, { recursive: true });
const folder = keptFolder ? path.resolve(keptFolder) : scratch();
const driver = (name) => path.join(root, 'tests/hosts/conformance', name);
const sections = writeSections(folder), damage = writeDamage(folder);
const sharedLines = sections.flatMap((section) => section.lines);
const strain = [
  'pose 0 0 1e14', 'point 0 77', 'point 0 0', 'nearest 0 5 5', 'jumped 0 0 0 1e14', 'player -1 -1', 'advance 1e14 1', 'advance 1 -1',
];
const sceneStrain = ['player -1 -1', 'call 2 0 1 -1 0', 'seek 2.5', 'step 0.4 1', 'poses', 'particles', 'hits 0 0 1e15 0 0'];
const damageLines = (entry) => ['load sound', `load ${entry.stem}`, ...entry.code ? ['pose 0 0 0.5'] : [...strain, ...entry.detailed ? sceneStrain : []]];

function answer(lines, start) {
  fs.writeFileSync(path.join(folder, 'script.txt'), `${lines.join('\n')}\n`);
  const answers = start().stdout.split('\n').filter((line) => line.startsWith('[')).map((line) => JSON.parse(line));
  assert.equal(answers.length, lines.length);
  return answers;
}

const expected = answer(sharedLines, () =>
  run(process.env.SWOOP_DRIVER ?? path.join(root, 'build/test/tests/hosts/conformance-driver'), [], { cwd: folder }));

if (keptFolder) fs.writeFileSync(path.join(folder, 'expected.txt'), expected.map((values) => `${JSON.stringify(values)}\n`).join(''));

installLua(folder);
fs.copyFileSync(driver('driver.lua'), path.join(folder, 'main.lua'));

/** A Lua table has no null, and is the same for an array and an object. */
function asTable(value) {
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).filter(([, entry]) => entry !== null).map(([key, entry]) => [key, asTable(entry)]));
}

/** Godot's JSON reader can be off in the last digits. */
const rounded = (value) => JSON.parse(JSON.stringify(value, (_, entry) => typeof entry === 'number' ? +entry.toFixed(12) : entry));

let game;

/** In a project of its own, so that the editor does not look through the script's files. */
function runGodot(suffix) {
  if (!game) {
    game = makeProject();
    copyAddon(game);
    for (const name of ['driver.gd', 'telling.gd']) fs.copyFileSync(driver(name), path.join(game, name));
    importProject(game);
  }
  return runGodot4(game, ['--script', 'telling.gd', '--', folder, suffix]);
}

function runCSharp(framework, format, name) {
  const result = buildCSharp(driver('Driver.csproj'), framework)([format], folder);
  assert.equal(result.stdout.split('\n')[0], name);
  return result;
}

const hosts = [
  { name: 'JavaScript in Node.js', start: () => run(process.execPath, [driver('driver.js')], { cwd: folder }) },
  { name: 'GDScript in Godot 4', start: () => runGodot('json'), data: rounded },
  // The damaged files are text. godot/loading.gd damages a binary one.
  { name: 'GDScript with binary files', start: () => runGodot('swoopm'), data: rounded, binary: true },
  { name: 'Lua in LÖVE', start: () => runLove(folder, { SWOOP_RUN_FILES: '1' }), data: asTable },
  { name: 'Lua 5.1', start: () => run('lua5.1', ['main.lua'], { cwd: folder }), data: asTable },
  { name: 'C# for .NET 8', start: () => runCSharp('net8.0', 'json', '.NETCoreApp,Version=v8.0') },
  { name: 'C# for .NET Standard 2.1', start: () => runCSharp('netstandard2.1', 'json', '.NETStandard,Version=v2.1') },
  // The damaged files are text. test-csharp.js damages a binary one.
  { name: 'C# with binary files', start: () => runCSharp('netstandard2.1', 'binary', '.NETStandard,Version=v2.1'), binary: true },
];

/** Returns the largest difference. */
function compare(line, actual, wanted, data = (value) => value) {
  const [command, , x, y] = line.split(' ');
  assert.equal(actual.length, wanted.length, `${line}: ${JSON.stringify(actual).slice(0, 300)}`);
  // Only C has no message for an error.
  if (command === 'load') actual = actual.with(1, null);
  if (command === 'nearest') {
    // Two places may be equally near.
    [actual, wanted] = [actual, wanted].map((point) => [Math.hypot(point[0] - x, point[1] - y)]);
  }
  return wanted.reduce((worst, value, i) => {
    if (typeof value !== 'number') {
      assert.deepEqual(data(actual[i]), data(value), line);
      return worst;
    }
    assert.equal(typeof actual[i], 'number', line);
    const isTime = ['list', 'advance'].includes(command) || (['events', 'step'].includes(command) && i % EVENT_SIZE === 0);
    assertNear(actual[i], value, isTime ? 1e-9 : 0.001, `${line}, number ${i}`);
    return Math.max(worst, Math.abs(actual[i] - value));
  }, 0);
}

test('the script meets events, clips, hidden copies and the limit on events', () => {
  const of = (command) => expected.filter((_, i) => sharedLines[i].startsWith(command));
  assert.ok(expected.every(([code], i) => !/^load (?!level-)/.test(sharedLines[i]) || code === ''));
  assert.ok(of('advance').filter((values) => values.length > 2).length > 100);
  assert.ok(of('advance').some((values) => values.at(-1) === 1));
  assert.ok(of('pose').some((pose) => pose[15] && pose[13] !== pose[14]));
  assert.ok(of('pose').some((pose) => pose[12] === 0));
});

test('the script meets called moves, their ends, jumps, tints, particles and hits', () => {
  const rows = (command, size) => expected.filter((_, i) => sharedLines[i].startsWith(command))
    .flatMap((values) => Array.from({ length: Math.floor(values.length / size) }, (_, i) => values.slice(i * size, (i + 1) * size)));
  const poses = rows('poses', POSE_SIZE), events = rows('step ', EVENT_SIZE), particles = rows('particles', PARTICLE_SIZE);
  assert.ok(poses.some((pose) => pose[19] === 'Flee') && poses.some((pose) => pose[21] < 1));
  assert.ok(poses.some((pose) => pose[24] === 1) && poses.some((pose) => pose[24] === 0));
  assert.ok(events.some((event) => event[7] > 0) && events.some((event) => event[9] === 1));
  assert.ok(events.some((event) => event[8] !== '' && event[9] === 0));
  assert.ok(particles.length > 2000 && particles.some((particle) => particle[10] < 0));
  assert.ok(rows('hits', PARTICLE_SIZE).length > 100);
});

test('C refuses what a game must not tell it', () => {
  const index = sections.findIndex(({ name }) => name === 'what a player refuses');
  const first = sections.slice(0, index).flatMap(({ lines }) => lines).length + 1;
  for (const [i, [line, code]] of refusals.entries()) {
    const values = expected[first + i];
    assert.equal(values.at(-1) === null ? values.at(-2) : undefined, code, line);
  }
});

test('C gives the known answers about jumps', () => {
  const first = sharedLines.lastIndexOf(knownJumps[0][0]);
  for (const [i, [line, jumped, what]] of knownJumps.entries()) {
    assert.equal(sharedLines[first + i], line);
    if (what) assert.deepEqual(expected[first + i], [jumped], `${what}: ${line}`);
  }
});

test('C gives the known answers about groups, markers and other sections', () => {
  const index = sections.findIndex(({ known }) => known);
  const first = sections.slice(0, index).flatMap(({ lines }) => lines).length;
  for (const [i, [line, wanted, what]] of sections[index].known.entries()) {
    if (wanted) compare(`${line} (${what ?? i})`, expected[first + i], wanted);
  }
});

for (const host of hosts.filter(({ name }) => name.includes(wantedHost))) {
  let answers = [], offset = 0;
  test(`${host.name} runs the script`, () => {
    answers = answer([...sharedLines, ...host.binary ? [] : damage.flatMap(damageLines)], host.start);
  });

  for (const { name, lines } of sections) {
    const first = offset;
    offset += lines.length;
    test(`${host.name} agrees with C on ${name}`, (t) => {
      const gaps = lines.map((line, i) => compare(line, answers[first + i], expected[first + i], host.data));
      t.diagnostic(`${lines.length} answers differ by ${gaps.reduce((a, b) => Math.max(a, b))} at most`);
    });
  }

  if (host.binary) continue;
  test(`${host.name} refuses bad files, plays on, and survives extreme ones`, () => {
    const rest = answers.slice(sharedLines.length);
    const messages = { 'damaged': /damaged or cut short \(\w+\)/, 'too-new': /newer Swoop runtime/, 'not-a-motion': /not a Swoop motion/ };
    for (const entry of damage) {
      const [, [code, message], ...after] = rest.splice(0, damageLines(entry).length);
      assert.equal(code, entry.code, entry.what);
      if (code) {
        assert.match(message, messages[code]);
        assertNear(after[0][0], 100, 0.001, `x after ${entry.what}`);
      } else {
        assert.ok([...after[0].slice(0, 15), ...after.slice(1, 4).flat()].every(Number.isFinite), entry.what);
        if (!entry.detailed) continue;
        // JSON has null for what is not finite. A whole pose has one null of its own.
        const [poses, ...particles] = after.slice(-3);
        assert.ok(poses.length > 0 && poses.every((value, i) => value !== null || i % POSE_SIZE === 16), entry.what);
        assert.ok(particles[0].length > 0 && particles.flat().every(Number.isFinite), entry.what);
      }
    }
  });
}
