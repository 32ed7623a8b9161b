// What the tests of engines and browsers share: the projects, swoop-cli, and the C runtime's answers.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { require } from './packages.js';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

const examples = path.join(root, 'data/examples');

/** Every example, and the project that holds every field, as { name, file }. */
export const projects = fs.readdirSync(examples)
  .filter((name) => name.endsWith('.swoop'))
  .sort()
  .map((name) => path.join(examples, name))
  .concat(path.join(root, 'tests/data/version-1.swoop'))
  .map((file) => ({ name: path.basename(file, '.swoop'), file }));

/** Groups in groups, instances and markers. */
export const level = path.join(root, 'tests/data/version-2.swoop');

/** Its groups, as the formats that note them list them. */
export const levelGroups = [
  { name: 'Wave 1', data: { score: 100 } }, { name: 'Escort', parent: 'Wave 1' }, { name: 'Wing', parent: 'Wave 1' },
  { name: 'Again', data: { score: 100 } }, { name: 'Again/Escort', parent: 'Again' }, { name: 'Again/Wing', parent: 'Again' },
];

/** Names that must stay harmless text in every format. */
export const awkwardNames = [
  'say "hi" it\'s', 'a/b\\c:d.e', 'two\nlines', '</script><b>&amp;]]>', '=1+1', '🚀 é', '%s @{x} $y', '12',
];

const scratchRoot = fs.mkdtempSync(path.join(os.tmpdir(), 'swoop-hosts-'));
process.on('exit', () => fs.rmSync(scratchRoot, { recursive: true }));

/** A new empty folder that lasts until the program ends. */
export function scratch() {
  return fs.mkdtempSync(scratchRoot + path.sep);
}

/** Runs a program to its end and returns { stdout, stderr, status }. `options.status` is the status to expect. */
export function run(program, args, { status = 0, env = {}, ...options } = {}) {
  const result = spawnSync(program, args, {
    encoding: 'utf8', maxBuffer: 2 ** 29, timeout: 300_000, env: { ...process.env, ...env }, ...options,
  });
  assert.ifError(result.error);
  assert.equal(result.status, status, `${program} ${args.join(' ')}\n${result.stderr || result.stdout?.slice(-2000)}`);
  return result;
}

export function cli(args, options) {
  return run(process.env.SWOOP_CLI ?? path.join(root, 'build/test/app/cli/swoop-cli'), args.map(String), options);
}

/** Writes a project from its fields and returns its path. */
export function writeProject(fields, folder = scratch()) {
  const file = path.join(folder, 'project.swoop');
  fs.writeFileSync(file, JSON.stringify({ swoop: 1, ...fields }));
  return file;
}

/** A project with a path, an actor and an event of each awkward name. */
export function awkwardProject() {
  return writeProject({
    paths: awkwardNames.map((name, i) => ({
      name, data: { note: name }, nodes: [{ x: 20, y: 20 + 40 * i }, { x: 220, y: 60 + 40 * i, in: [-80, 0] }],
    })),
    actors: awkwardNames.map((name) => ({ name, path: name, events: [{ name, time: 0.5, data: { note: name } }] })),
  });
}

/** Exports to `output`, which is in a new scratch folder unless it is absolute. Returns { file, warnings }. */
export function exportProject(project, format, output, flags = []) {
  const file = path.isAbsolute(output) ? output : path.join(scratch(), output);
  return { file, warnings: cli(['export', project, '-f', format, '-o', file, ...flags]).stderr };
}

/** What `swoop-cli info --json` prints: { stage, paths, actors }. */
export function info(project) {
  return JSON.parse(cli(['info', project, '--json']).stdout);
}

const textColumns = new Set(['actor', 'emitter', 'clip', 'event', 'data']);

function table(args) {
  const { parse } = require('csv-parse/sync'); // here, so that a test that reads no table needs no package
  const rows = parse(cli(args).stdout, { columns: true });
  for (const row of rows) {
    for (const [column, text] of Object.entries(row)) {
      // The apostrophe is there for spreadsheets.
      row[column] = textColumns.has(column) ? text.replace(/^'(?= *[=+\-@\t\r\n])/, '') : Number(text);
    }
  }
  return rows;
}

/** The C runtime's poses, by default on each frame, with a field for each column of `swoop-cli sample`. */
export function samples(project, flags = []) {
  return table(['sample', project, ...flags]);
}

/** Its events in order, with a field for each column of `swoop-cli events`. */
export function events(project, flags = []) {
  return table(['events', project, ...flags]);
}

/** Those that are alive, with a field for each column of `swoop-cli particles`. */
export function particles(project, flags = []) {
  return table(['particles', project, ...flags]);
}

/** Fails for NaN too. */
export function assertNear(actual, expected, tolerance, what) {
  if (!(Math.abs(actual - expected) <= tolerance)) {
    assert.fail(`${what}: ${actual} is not within ${tolerance} of ${expected}`);
  }
}
