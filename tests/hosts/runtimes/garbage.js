// Prints the bytes that each way of sampling allocates, once the engine has compiled it.
import fs from 'node:fs';
import { Motion, PathPoint, Player, Pose } from '../../../runtime/js/swoop.js';
import { bytesPerCall } from '../support/garbage.js';

const motion = new Motion(fs.readFileSync(process.argv[2], 'utf8'));
const [path] = motion.paths, pose = new Pose(), point = new PathPoint(), player = new Player(motion, motion.actors[0].name);
const placement = { x: 1.5, y: 2.5, rotation: 30.5, scale: 1.5, mirror: true, anchor: 'first-point' };
const [at, x, y, angles] = [0.37, 0, 0, 0].map((step) => Float64Array.from({ length: 100 }, (_, i) => i * step));
for (let i = 0; i < 2; i++) player.advance(0.37);

console.log(JSON.stringify([
  (n) => { for (let i = 0; i < n; i++) path.point(i * 0.37, null, point); },
  (n) => { for (let i = 0; i < n; i++) path.point(i * 0.37, placement, point); },
  (n) => { for (let i = 0; i < n; i++) motion.actors[i % motion.actors.length].pose(i * 0.0037, 0, null, pose); },
  (n) => { for (let i = 0; i < n; i++) motion.actors[i % motion.actors.length].pose(i * 0.0037, 0, placement, pose); },
  (n) => { for (let i = 0; i < n; i++) player.pose(0, pose); },
  (n) => { for (let i = 0; i < n; i += 100) path.points(at, i % 200 ? placement : null, x, y, angles); },
  (n) => { for (let i = 0; i < n; i += 100) motion.actors[0].points(at, 0, i % 200 ? placement : null, x, y, angles); },
  (n) => { for (let i = 0; i < n; i++) globalThis.kept = motion.actors[0].pose(i * 0.0037); },
].map((repeat) => bytesPerCall(repeat))));
