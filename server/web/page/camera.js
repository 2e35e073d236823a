// What part of which map is on the screen. As on the game's maps, +x is up and +y is left.
/** @import { Box, Point } from "./types.js" */

const LEAST_SCALE = 0.01;
const MOST_SCALE = 80;

export const camera = { map: 0, x: 0, y: 0, scale: 1, width: 1, height: 1 };

/** @param {Point} place */
export const screenX = (place) => camera.width / 2 - (place.y - camera.y) * camera.scale;

/** @param {Point} place */
export const screenY = (place) => camera.height / 2 - (place.x - camera.x) * camera.scale;

/** @param {Point} pixel */
export const placeAt = (pixel) => ({
  x: camera.x - (pixel.y - camera.height / 2) / camera.scale,
  y: camera.y - (pixel.x - camera.width / 2) / camera.scale,
});

export const middle = () => ({ x: camera.width / 2, y: camera.height / 2 });

/**
 * @param {number} margin In pixels.
 * @returns {Box}
 */
export function viewBox(margin) {
  const least = placeAt({ x: camera.width + margin, y: camera.height + margin });
  const most = placeAt({ x: -margin, y: -margin });
  return [Math.floor(least.x), Math.floor(least.y), Math.ceil(most.x), Math.ceil(most.y)];
}

/**
 * Moves the picture by that many pixels.
 * @param {number} right
 * @param {number} down
 */
export function pan(right, down) {
  camera.x += down / camera.scale;
  camera.y += right / camera.scale;
}

/**
 * @param {number} factor
 * @param {Point} pixel Stays where it is.
 */
export function zoom(factor, pixel) {
  const held = placeAt(pixel);
  camera.scale = Math.max(LEAST_SCALE, Math.min(camera.scale * factor, MOST_SCALE));
  pan(pixel.x - screenX(held), pixel.y - screenY(held));
}

/** @param {Box} box */
export function fit([x0, y0, x1, y1]) {
  const leastYards = 60;
  camera.x = (x0 + x1) / 2;
  camera.y = (y0 + y1) / 2;
  const tall = (camera.height * 0.84) / Math.max(x1 - x0, leastYards);
  const wide = (camera.width * 0.7) / Math.max(y1 - y0, leastYards);
  camera.scale = Math.max(LEAST_SCALE, Math.min(tall, wide));
}
