// The exports that play by themselves, in their real consumers. They are one program so that they share a browser.
import './animations/gltf.js';
import './animations/lottie.js';
import './animations/svg.js';
import './animations/html.js';
import './animations/frames.js';
