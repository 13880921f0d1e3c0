// Depth of field, from the director's focus distance and aperture.

import {
  DepthTexture,
  HalfFloatType,
  MathUtils,
  type PerspectiveCamera,
  type Scene,
  ShaderMaterial,
  Vector2,
  WebGLRenderTarget,
  type WebGLRenderer,
} from "three";
import { FullScreenQuad } from "three/addons/postprocessing/Pass.js";
import type { View } from "../scene/edit";

/** Metres: the longer side of the sensor that the director's lenses assume. */
const SENSOR = 0.036;

const vertexShader = "varying vec2 here; void main() { here = uv; gl_Position = vec4(position.xy, 0.0, 1.0); }";

// Each pixel gathers from a spiral of neighbours those whose circle of confusion reaches it.
const fragmentShader = `
#include <packing>
uniform sampler2D colour, depth;
uniform float near, far, focus, strength, aspect;
varying vec2 here;
const float MOST_TAPS = 32.0;
// In picture heights.
const float WIDEST = 0.011;
// The focus is on a figure's axis; this many metres either side stay sharp, so that its eyes do.
const float SHARP = 0.15;

float distanceAt(vec2 at) { return -perspectiveDepthToViewZ(textureLod(depth, at, 0.0).x, near, far); }
float blurAt(float metres) { return min(strength * max(abs(metres - focus) - SHARP, 0.0) / metres, WIDEST); }

void main() {
  // A pixel on an edge counts as part of the nearer thing, which keeps a sharp outline smooth.
  vec2 across = dFdx(here), up = dFdy(here);
  float metres = min(min(distanceAt(here + across), distanceAt(here - across)), distanceAt(here));
  metres = min(min(distanceAt(here + up), distanceAt(here - up)), metres);
  float own = blurAt(metres);
  vec4 sum = vec4(textureLod(colour, here, 0.0).rgb, 1.0);
  // Taps go by the area of the blur, so a deep or a small picture costs next to nothing.
  float radius = min(strength, WIDEST), taps = min(floor(1.5 * radius * radius / (up.y * up.y)), MOST_TAPS);
  for (float tap = 0.5; tap < taps; tap++) {
    float reach = radius * sqrt(tap / taps), angle = 2.39996 * tap;
    vec2 there = here + reach * vec2(cos(angle) / aspect, sin(angle));
    float other = distanceAt(there);
    // What is behind cannot spill over something sharper.
    float blur = other > metres ? min(blurAt(other), own) : blurAt(other);
    sum += vec4(textureLod(colour, there, 0.0).rgb, 1.0) * smoothstep(0.7 * reach, 1.1 * reach, blur);
  }
  float vignette = 1.0 - 0.9 * dot(here - 0.5, here - 0.5);
  gl_FragColor = vec4(vignette * sum.rgb / sum.a, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}`;

export class Lens {
  private readonly film = new WebGLRenderTarget(1, 1, {
    type: HalfFloatType,
    samples: 4,
    depthTexture: new DepthTexture(1, 1),
  });
  private readonly material = new ShaderMaterial({ vertexShader, fragmentShader });
  private readonly pass = new FullScreenQuad(this.material);

  expose(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: PerspectiveCamera,
    { focusDistance: focus, fStop }: View,
  ): void {
    const { near, far, aspect, fov } = camera;
    const sensorHeight = SENSOR / Math.max(aspect, 1);
    const focalLength = sensorHeight / 2 / Math.tan(MathUtils.degToRad(fov / 2));
    // The radius of a thin lens's blur for a point at infinity, in picture heights.
    const strength = focalLength ** 2 / (fStop * focus) / sensorHeight / 2;
    const values = { colour: this.film.texture, depth: this.film.depthTexture, near, far, focus, strength, aspect };
    for (const [name, value] of Object.entries(values)) (this.material.uniforms[name] ??= { value }).value = value;

    const { x, y } = renderer.getDrawingBufferSize(new Vector2());
    this.film.setSize(x, y);
    renderer.setRenderTarget(this.film);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    this.pass.render(renderer);
  }
}
