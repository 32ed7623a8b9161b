// The scenes in which all the poses are asked for at once, and what that costs in JavaScript.
import { Motion, Player } from '../../../runtime/js/swoop.js';

const ROUNDS = 60, FRAMES = 12, BOSSES = 10;

const paths = [
  { name: 'curve', nodes: [{ x: 0, y: 0, out: [176, 0] }, { x: 318, y: 318, in: [0, -176] }] },
  { name: 'lap', closed: true, nodes: [{ x: 200, y: 200, in: [0, 150], out: [0, -150] }, { x: 900, y: 200, in: [0, -150], out: [0, 150] }] },
];
const boss = { name: 'Boss', path: 'lap', repeat: 'loop', copies: { count: BOSSES, interval: 0.1 } };
const turret = { name: 'Turret', path: 'curve', repeat: 'ping-pong', copies: { count: 99, interval: 0.1 } };

/** Bosses that fly laps, with turrets that go to and fro on each; and the same turrets at the same times, with no parent. */
export const parentScenes = {
  riding: { paths, actors: [boss, { ...turret, parent: 'Boss' }] },
  free: { paths, actors: [boss, ...Array.from({ length: BOSSES }, (_, i) => ({ ...turret, name: `Turret ${i}`, start: 0.1 * i }))] },
};

/** Takes JSON motions by name, and gives the nanoseconds a pose of each. */
export function measureScenes(motions) {
  const trials = Object.entries(motions).map(([name, json]) => ({ name, player: new Player(new Motion(json)), poses: [], ns: Infinity }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const trial of trials) {
      const start = process.cpuUsage();
      trial.player.seek(30);
      trial.player.advance(1 / 60);
      for (let frame = 0; frame < FRAMES; frame++) {
        trial.player.advance(1 / 60);
        trial.player.poses(trial.poses);
      }
      const { user, system } = process.cpuUsage(start);
      trial.ns = Math.min(trial.ns, (user + system) * 1000 / (FRAMES * trial.poses.length));
    }
  }
  return Object.fromEntries(trials.map((trial) => [trial.name, trial]));
}
