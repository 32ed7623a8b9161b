// Runs peers.lua and Peers.cs, in a folder that already holds the motions.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dotnet } from '../../hosts/support/dotnet.js';
import { installLua, runLove } from '../../hosts/support/runtimes.js';
import { run } from '../../hosts/support/swoop.js';

const SAMPLES = 16384, SPEED = 200, FPS = 60;

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

function readTrials({ stdout }) {
  const rows = stdout.trim().split('\n').map((line) => line.split(' '));
  return Object.fromEntries(rows.map(([name, ns, error]) => [name, { ns: Number(ns), error: Number(error) }]));
}

/** `samples` are distances with their exact points, and `csv` is the flight as it is baked. */
export function measureLuaAndCSharp(folder, samples, csv) {
  const saveRows = (name, rows) => writeFileSync(join(folder, name), rows.map((row) => `${row.join(' ')}\n`).join(''));
  const [head, ...frames] = csv.trim().split('\n').map((line) => line.trim().split(','));
  const timed = samples.map(([distance, x, y]) => [distance / SPEED, x, y]);
  saveRows('baked.txt', frames.map((frame) => ['x', 'y', 'rotation'].map((column) => frame[head.indexOf(column)])));
  saveRows('samples.txt', timed.filter(([time]) => time * FPS < frames.length - 2).slice(0, SAMPLES));

  installLua(folder);
  copyFileSync(beside('peers.lua'), join(folder, 'main.lua'));
  dotnet(['build', beside('Peers.csproj'), '--configuration', 'Release', '--artifacts-path', join(folder, 'dotnet'),
    '-p:RunAnalyzers=false'], folder);
  return {
    'LuaJIT': readTrials(runLove(folder)),
    'Lua 5.1': readTrials(run('lua5.1', ['main.lua'], { cwd: folder })),
    'C#': readTrials(dotnet([join(folder, 'dotnet/bin/Peers/release/Peers.dll')], folder)),
  };
}
