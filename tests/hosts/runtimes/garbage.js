// Prints the bytes that each way of sampling allocates, once the engine has compiled it.
import fs from 'node:fs';
import { Motion, PathPoint, Player, Pose } from '../../../runtime/js/swoop.js';
import { bytesPerCall } from '../support/garbage.js';

const motion = new Motion(fs.readFileSync(process.argv[2], 'utf8'));
const [path] = motion.paths, pose = new Pose(), point = new PathPoint(), player = new Player(motion, motion.actors[0].name);
const placement = { x: 1.5, y: 2.5, rotation: 30.5, scale: 1.5, mirror: true, anchor: 'first-point' };

console.log(JSON.stringify([
  (n) => { for (let i = 0; i < n; i++) path.point(i * 0.37, null, point); },
  (n) => { for (let i = 0; i < n; i++) path.point(i * 0.37, placement, point); },
  (n) => { for (let i = 0; i < n; i++) motion.actors[i % motion.actors.length].pose(i * 0.0037, 0, null, pose); },
  (n) => { for (let i = 0; i < n; i++) motion.actors[i % motion.actors.length].pose(i * 0.0037, 0, placement, pose); },
  (n) => { for (let i = 0; i < n; i++) player.pose(0, pose); },
  (n) => { for (let i = 0; i < n; i++) globalThis.kept = motion.actors[0].pose(i * 0.0037); },
].map(bytesPerCall)));
