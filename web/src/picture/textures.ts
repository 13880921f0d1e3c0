// Surfaces, drawn here so that the viewer fetches nothing.

import { CanvasTexture, Color, MathUtils, RepeatWrapping, SRGBColorSpace, type Texture } from "three";

/** Metres that a texture covers before it repeats. */
export const TILE = 4;
const PIXELS = 1024;

/** Staggered courses of blocks or boards, each a slightly different shade. */
export function courses(colour: string, rows: number, columns: number, joint: number): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const shade = (by: number): string => new Color(colour).multiplyScalar(by).getStyle();
  const [width, height] = [PIXELS / columns, PIXELS / rows];
  pen.fillStyle = shade(0.6);
  pen.fillRect(0, 0, PIXELS, PIXELS);
  MathUtils.seededRandom(rows);
  for (let row = 0; row < rows; row++) {
    const shift = MathUtils.seededRandom() * width;
    for (let column = 0; column < columns; column++) {
      pen.fillStyle = shade(0.84 + 0.3 * MathUtils.seededRandom());
      const x = column * width + shift;
      for (const left of [x, x - PIXELS]) pen.fillRect(left, row * height + joint / 2, width - joint, height - joint);
    }
  }
  const texture = new CanvasTexture(canvas);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 2;
  return texture;
}
